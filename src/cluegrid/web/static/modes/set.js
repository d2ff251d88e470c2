// Setting: typing clues, with a verdict after each.

import { Latest, post } from "../api.js";
import { $, html, plural } from "../dom.js";
import { cellAt } from "../geometry.js";
import { cellStops, describeCell, outline } from "../gestures/slots.js";
import { say, sayBusy, sayError, toast } from "../messages.js";

const TONES = { unique: "good", multiple: "doubt", none: "bad", timeout: "busy" };
// The verdict is quick where a repair can be slow, so a short audit goes first.
const QUICK_SECONDS = 0.4;
const FULL_SECONDS = 15;
// Digits typed this soon after one another make one number.
const NUMBER_MS = 1500;

export function set(app) {
  const { board, input, draft } = app;
  const { view, history } = draft;
  const requests = new Latest();
  let [found, typed] = [null, {}];

  board.show(view);
  history.onchange = (cells) => cells.forEach((cell) => board.clue(cell, history.values[cell]));
  history.onchange([...history.values.keys()]);

  const light = () => board.light(found ? found.layer + ($("#rings").checked ? found.rings : "") : "", { ruled: Boolean(view.rows) });

  async function audit() {
    found = null;
    light();
    $("#card").querySelector(".row")?.remove(); // The old repair is for other clues.
    sayBusy("Checking…");
    if (history.values.every((clue) => clue === null)) {
      requests.cancel();
      return say({ tone: "busy", title: "An empty board", text: "Choose a cell and type its clue." });
    }
    for (const timeout of [QUICK_SECONDS, FULL_SECONDS]) {
      const answer = await requests.post("audit", { puzzle: draft.record, timeout }).catch(sayError);
      if (!answer) return;
      const more = answer.unknown.length > 0 && timeout < FULL_SECONDS;
      if (more && answer.status === "timeout") continue;
      const { status, title, text, changes } = (found = answer);
      light();
      say({
        tone: TONES[status],
        title,
        note: more && "still working…",
        text,
        actions: { [`Repair it: ${plural(changes.length, "change")}`]: changes.length > 0 && (() => history.play(changes)) },
      });
      if (!more) return;
    }
  }

  function type(key) {
    const cell = input.stop;
    const [least, most] = [view.clue_range.least, view.clue_range.most[cell]];
    let clue;
    if (/^\d$/.test(key)) {
      const old = history.values[cell];
      const longer = typed.cell === cell && Date.now() - typed.time < NUMBER_MS && Number.isInteger(old) && old * 10 + Number(key);
      clue = longer && longer <= most ? longer : Number(key);
      if (clue < least || clue > most) {
        toast(`A clue here runs from ${least} to ${most}.`, { seconds: 3 });
        return true;
      }
    } else if (key === "?") clue = key;
    else if (["Backspace", "Delete", " ", "."].includes(key)) clue = null;
    else return false;
    typed = { cell, time: Date.now() };
    history.play([[cell, clue]]);
    return true;
  }

  const highest = Math.max(...view.clue_range.most);
  const keys = [..."1234567890"].filter((digit) => digit <= highest).concat("?", "Delete");
  $("#keypad").replaceChildren(...keys.map((key) => {
    const button = html("button", { onclick: () => type(key), ariaLabel: key }, key === "Delete" ? "⌫" : key);
    button.onmousedown = (event) => event.preventDefault(); // The board keeps the keyboard.
    return button;
  }));
  $("#rings").onchange = light;
  $("#clear-draft").onclick = () => history.play(history.values.map((_, cell) => [cell, null]));
  $("#copy-game").hidden = !app.game.view.clues;
  $("#copy-game").onclick = () => app.take({ puzzle: app.game.bare, view: app.game.view }, "set");
  $("#play-draft").onclick = () => post("open", { puzzle: draft.record }).then((opened) => app.take(opened, "play"), sayError);

  return {
    history,
    gesture: {
      keepsCursor: true,
      stops: cellStops(view, (cell) => describeCell(view, cell, history.values[cell])),
      hover: (point) => outline(view, cellAt(view, point)),
      press(point) {
        const cell = cellAt(view, point);
        if (cell >= 0) input.stop = cell;
        typed = {};
      },
      type,
    },
    tools: { mark: "Choose" },
    controls: { "Click, arrows": "Choose a cell", "Digits, ?": "Type its clue", Delete: "Remove its clue" },
    refresh: audit,
    leave: () => requests.cancel(),
  };
}
