// The fields for a draft's settings, which belong to the whole board.

import { html } from "../dom.js";
import { toast } from "../messages.js";

/** A number counts as it is typed, and all its digits are one move. */
function number({ start, least, most, optional, label }, history) {
  let typed = null;
  function enter(value) {
    history[history.values[start] === typed.old ? "play" : "revise"]([[start, value]]);
    typed.last = history.done.at(-1);
  }
  const field = html("input", {
    type: "number",
    min: least,
    max: most,
    required: !optional,
    placeholder: optional ? "Any" : "",
    oninput() {
      if (!typed || typed.last !== history.done.at(-1))
        typed = { old: history.values[start], last: history.done.at(-1) };
      if (field.validity.valid) enter(field.value ? field.valueAsNumber : null);
    },
    onchange() {
      // The first digits of a number that is out of range were entered as they came.
      if (!field.reportValidity() && typed) {
        toast(`This number runs from ${least} to ${most}, so it was not entered.`, { seconds: 5 });
        enter(typed.old);
        field.value = typed.old ?? "";
      }
      typed = null;
    },
  });
  return {
    element: html("label", { className: "inline" }, label, field),
    show: (value) => (field.value = value ?? ""),
  };
}

function numbers({ start, label }, history) {
  const onchange = () => history.play([[start, field.value.match(/\d+/g)?.map(Number) ?? null]]);
  const field = html("input", { type: "text", placeholder: "Such as 3 2 2", onchange });
  return {
    element: html("label", { className: "inline" }, label, field),
    show: (value) => (field.value = value?.join(" ") ?? ""),
  };
}

function flag({ start, label, usual, meaning }, history) {
  const onchange = () => history.play([[start, field.checked === usual ? null : field.checked]]);
  const field = html("input", { type: "checkbox", role: "switch", onchange });
  return {
    element: html(
      "div",
      {},
      html("label", { className: "switch" }, field, label),
      html("p", { className: "aside" }, meaning),
    ),
    show: (value) => (field.checked = value ?? usual),
  };
}

export const fields = { number, numbers, flag };
