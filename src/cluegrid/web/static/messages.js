// What the page says: the card beside the board, passing notices, and the list of controls.

import { Unreachable } from "./api.js";
import { $, capital, html } from "./dom.js";

const buttons = (actions) =>
  Object.entries(actions).filter(([, onclick]) => onclick).map(([label, onclick]) => html("button", { onclick }, label));

let waiting;

/** Without a title, the card goes. `actions` maps labels to handlers, and skips those without one. */
export function say({ tone = "", title, note, text = [], actions = {} } = {}) {
  clearTimeout(waiting);
  const card = $("#card");
  const hadFocus = card.contains(document.activeElement);
  const row = buttons(actions);
  card.dataset.tone = tone;
  card.replaceChildren();
  if (title) {
    card.append(html("header", {}, html("h2", {}, title), note && html("small", {}, note)));
    card.append(...[text].flat().filter(Boolean).map((line) => html("p", {}, capital(line))));
    if (row.length) card.append(html("div", { className: "row" }, ...row));
  }
  if (hadFocus) (row[0] ?? $("#viewport")).focus({ preventScroll: true });
}

/** Shown only if nothing else is said soon, so that quick answers do not flicker. */
export function sayBusy(title, requests) {
  const Stop = () => {
    requests.cancel();
    say({ tone: "busy", title: "Stopped" });
  };
  clearTimeout(waiting);
  waiting = setTimeout(() => say({ tone: "busy", title, actions: { Stop } }), 250);
}

/** On a small screen the card may be out of sight: scroll to where it shows, with the board if there is room. */
export function makeRoom() {
  const card = $("#card");
  if (!card.firstChild) return;
  if (card.getBoundingClientRect().bottom > innerHeight) $("#stage").scrollIntoView();
  card.scrollIntoView({ block: "nearest" });
}

export const sayError = (error) =>
  say({ tone: error instanceof Unreachable ? "unreachable" : "bad", title: "No answer", text: error.message });

let fading;

/** Stays until it is dismissed, unless `seconds` are given. */
export function toast(text, { actions = {}, seconds } = {}) {
  const box = $("#toast");
  const hide = () => (box.hidden = true);
  clearTimeout(fading);
  if (!text) return hide();
  box.hidden = false;
  box.replaceChildren(html("span", {}, capital(text)), ...buttons(actions), html("button", { className: "quiet", onclick: hide }, "OK"));
  if (seconds) fading = setTimeout(hide, seconds * 1000);
}

export function listControls(controls) {
  $("#help").replaceChildren(...Object.entries(controls).flatMap(([how, what]) => [html("dt", {}, how), html("dd", {}, what)]));
}

export const speak = (text) => ($("#spoken").textContent = text);
