// Setting: editing one layer at a time, with a verdict after each move.

import { Latest, NoAnswer, post } from "../api.js";
import { $, html, plural, press, svg } from "../dom.js";
import { spotOf } from "../editors/between.js";
import { fields } from "../editors/fields.js";
import { editors, paintDraft } from "../editors/index.js";
import { fitsClues } from "../editors/picture.js";
import { between } from "../geometry.js";
import { fillKeypad } from "../keypad.js";
import { makeRoom, say, sayBusy, sayError } from "../messages.js";

const TONES = { unique: "good", multiple: "doubt", none: "bad", timeout: "busy" };
// The verdict is quick where a repair can be slow, so a short audit goes first.
const QUICK_SECONDS = 0.4;
const FULL_SECONDS = 15;
const CHANGES_LISTED = 6;

function listed(changes) {
  const more = changes.length - CHANGES_LISTED;
  return changes.slice(0, CHANGES_LISTED).join(", ") + (more > 0 ? `, and ${more} more` : "");
}

/** A shape round each place that a repair changes. */
function ringsOf(view, { changes, repair }) {
  const ring = (cell) => svg("circle", { class: "repaired", cx: view.spots[cell][0], cy: view.spots[cell][1], r: 0.8 * view.spots[cell][2] });
  const ringAt = ([cx, cy]) => svg("circle", { class: "repaired", cx, cy, r: 12 });
  const onEdge = (pair) => [ringAt(spotOf(view, between(...pair, 0.5)))];
  const shapes = {
    sides: ([side, line]) => [svg("polygon", { class: "repaired", points: view.side_boxes[side][line] })],
    clues: ([row, col]) => [ringAt(spotOf(view, [row - 0.5, col - 0.5]))],
    centres: (key) => [ringAt(spotOf(view, key))],
    less: onEdge,
    between: onEdge,
  };
  const inCells = (keys) => keys.map(([row, col]) => ring(row * view.cols + col));
  const others = repair.filter(({ layer }) => layer).flatMap(({ layer, place }) => (shapes[layer] ?? inCells)(place));
  return [...changes.map(([cell]) => ring(cell)), ...others];
}

export function set(app) {
  const { board, input, viewport, draft } = app;
  const { history } = draft;
  const requests = new Latest();
  let [found, repaired] = [null, null];

  const drawn = Object.keys(editors).flatMap((name) => draft.layers.filter(({ editor }) => editor === name));
  const isBlank = (layer) => draft.valuesIn(layer).every((value, _, [first]) => value === (layer.editor === "regions" ? first : layer.blank));
  const picture = drawn.find(({ editor }) => editor === "picture");
  const layer = drawn.find(({ key }) => key === draft.layer) ?? picture ?? drawn.find((each) => !isBlank(each)) ?? drawn[0];
  draft.layer = layer.key;
  board.show(draft.view);
  const { gesture, typist, keys = [], tools, icons, how, controls } = editors[layer.editor](app, layer);

  const settings = draft.layers.filter(({ editor }) => editor in fields).map((each) => ({ ...each, ...fields[each.editor](each, history) }));
  $("#numbers").replaceChildren(...settings.map(({ element }) => element));
  history.onchange = (places) => {
    paintDraft(board, draft);
    for (const { start, show } of settings) if (places.includes(start)) show(history.values[start]);
  };
  history.onchange(settings.map(({ start }) => start));

  const justRepaired = () => repaired && repaired.move === history.done.at(-1);

  /** A repair's places are ringed once it is made, and before that if the setter asks. */
  function light() {
    const rings = $("#rings").checked ? found?.rings ?? "" : "";
    board.light((found?.layer ?? "") + rings, { ruled: Boolean(board.view.rows || justRepaired() || found?.repair.length) });
    if (justRepaired()) board.layers.overlay.append(...ringsOf(board.view, repaired));
  }

  function repair(answer) {
    history.play(draft.changesTo(answer.repaired));
    repaired = { ...answer, move: history.done.at(-1) };
    light();
  }

  /** A draft that the server refuses is one that is not finished. */
  function refused(error) {
    if (error instanceof NoAnswer) return sayError(error);
    say({ tone: "busy", title: "Not finished", text: `${error.message}.` });
    app.shelf.note(draft, { verdict: "Not finished" });
  }

  /** Has the server draw what the page cannot. False if there is nothing to audit. */
  async function redraw() {
    if (draft.view.plain) return true;
    const solve = Boolean(picture) && !fitsClues(draft, picture);
    const shown = await requests.post("draft", { puzzle: draft.record, solve }).catch(refused);
    if (!shown) return false;
    // Clues that were typed, repaired or opened get a picture that fits them.
    if (shown.picture) history.values.splice(picture.start, picture.count, ...shown.picture.flat());
    board.show((draft.view = shown.view));
    paintDraft(board, draft);
    app.shelf.keepView(draft);
    viewport.refresh({ keepZoom: true });
    input.redraw();
    light();
    if (shown.problem && !isEmpty()) refused(new Error(shown.problem));
    return !shown.problem || isEmpty();
  }

  const isEmpty = () =>
    drawn.every(isBlank) && settings.every(({ editor, optional, start }) => editor !== "number" || !optional || history.values[start] === null);

  async function audit() {
    found = null;
    light();
    $("#card").querySelector(".row")?.remove(); // The old repair is for other clues.
    sayBusy("Checking…", requests);
    if (!(await redraw())) return;
    if (isEmpty()) {
      requests.cancel();
      return say({ tone: "busy", title: "An empty board", text: "The verdict on your draft will be shown here." });
    }
    for (const timeout of [QUICK_SECONDS, FULL_SECONDS]) {
      const answer = await requests.post("audit", { puzzle: draft.record, timeout }).catch(refused);
      if (!answer) return;
      const more = answer.unknown.length > 0 && timeout < FULL_SECONDS;
      if (more && answer.status === "timeout") continue;
      const { status, title, text, repair_words: changes, notes, unfinished } = (found = answer);
      light();
      app.showRules(notes);
      app.shelf.note(draft, { verdict: title });
      say({
        tone: unfinished ? "busy" : TONES[status],
        title,
        note: more && "still working…",
        text: [
          justRepaired() && `The repair, ringed in green: ${listed(repaired.repair_words)}.`,
          text,
          !more && answer.unknown_words,
          changes.length > 0 && `A repair would ${listed(changes)}.`,
        ],
        actions: { [`Repair it: ${plural(changes.length, "change")}`]: changes.length > 0 && (() => repair(answer)) },
      });
      // The board must not slide away from under a finger that is drawing on it.
      if (typist && layer.editor === "cells") makeRoom();
      if (!more) return;
    }
  }

  function type(key) {
    const action = keys.find(([, own, , , others]) => own === key || others?.includes(key))?.[3];
    action?.();
    return Boolean(action) || typist.type(key);
  }
  if (typist) gesture.type = type;
  const tap = (key) => () => {
    type(key);
    input.redraw();
  };
  fillKeypad($("#keypad"), [...(typist?.keys ?? []), ...keys].map(([name, key, face]) => [name, tap(key), face]));

  const edit = (key) => () => {
    draft.layer = key;
    app.show("set");
    viewport.element.focus({ preventScroll: true });
  };
  $("#layers").hidden = drawn.length < 2;
  $("#layers").replaceChildren(...drawn.map(({ key, label }) => html("button", { onclick: edit(key), value: key }, label)));
  press($("#layers").children, ({ value }) => value === layer.key);
  $("#how").textContent = how;
  $("#rings").onchange = light;
  $("#clear-draft").onclick = () =>
    history.play(drawn.flatMap(({ start, count, blank }) => Array.from({ length: count }, (_, index) => [start + index, blank])));
  $("#copy-game").hidden = !app.game.view.layers;
  $("#copy-game").onclick = () => app.take({ puzzle: app.game.bare, view: app.game.view }, "set");
  $("#play-draft").onclick = () => post("open", { puzzle: draft.record }).then((opened) => app.take(opened, "play"), refused);

  return {
    history,
    gesture,
    tools,
    icons,
    controls: { ...controls, ...typist?.controls },
    refresh: audit,
    leave: () => requests.cancel(),
  };
}
