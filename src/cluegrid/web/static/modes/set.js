// Setting: typing clues, with a verdict after each.

import { Latest, post } from "../api.js";
import { $, html, plural, svg } from "../dom.js";
import { cellAt } from "../geometry.js";
import { cellStops, describeCell, outline } from "../gestures/slots.js";
import { makeRoom, say, sayBusy, sayError, toast } from "../messages.js";

const TONES = { unique: "good", multiple: "doubt", none: "bad", timeout: "busy" };
// The verdict is quick where a repair can be slow, so a short audit goes first.
const QUICK_SECONDS = 0.4;
const FULL_SECONDS = 15;
// Digits typed this soon after one another make one number.
const NUMBER_MS = 1500;
const CHANGES_LISTED = 6;

function inWords(view, clues, changes) {
  const said = changes.slice(0, CHANGES_LISTED).map(([cell, clue]) => {
    const [name, old] = [view.cell_names[cell], clues[cell]];
    if (old === null) return `add ${clue} at ${name}`;
    return clue === null ? `remove the ${old} at ${name}` : `change the ${old} at ${name} to ${clue}`;
  });
  const more = changes.length - said.length;
  return said.join(", ") + (more ? `, and ${more} more` : "");
}

export function set(app) {
  const { board, input, draft } = app;
  const { view, history } = draft;
  const requests = new Latest();
  let [found, typed, repaired] = [null, {}, null];

  board.show(view);
  const fields = view.numbers.map(({ least, most }, index) => html("input", {
    type: "number", min: least, max: most, placeholder: "Any",
    oninput({ target }) {
      const place = view.cell_count + index;
      if (typed.place !== place || typed.last !== history.done.at(-1)) typed = { place, old: history.values[place] };
      if (target.validity.valid) enter(target.value ? target.valueAsNumber : null);
    },
    onchange({ target }) {
      // The first digits of a number that is out of range were entered as they came.
      if (!target.reportValidity() && typed.place === view.cell_count + index) {
        toast(`This number runs from ${least} to ${most}, so it was not entered.`, { seconds: 5 });
        enter(typed.old);
      }
      typed = {};
    },
  }));
  $("#numbers").replaceChildren(...view.numbers.map(({ label }, index) => html("label", { className: "inline" }, label, fields[index])));

  history.onchange = (places) => {
    for (const place of places) {
      if (place < view.cell_count) board.clue(place, history.values[place]);
      else fields[place - view.cell_count].value = history.values[place] ?? "";
    }
  };
  history.onchange([...history.values.keys()]);

  const justRepaired = () => repaired && repaired.move === history.done.at(-1);

  /** A repair's cells are ringed once it is made, and before that if the setter asks. */
  function light() {
    const rings = $("#rings").checked ? found?.rings ?? "" : "";
    board.light((found?.layer ?? "") + rings, { ruled: Boolean(view.rows || justRepaired() || found?.changes.length) });
    for (const [cell] of justRepaired() ? repaired.move : []) {
      const [cx, cy, room] = view.spots[cell];
      board.layers.overlay.append(svg("circle", { class: "repaired", cx, cy, r: 0.8 * room }));
    }
  }

  function repair(changes) {
    const words = inWords(view, history.values, changes);
    history.play(changes);
    repaired = { move: history.done.at(-1), words };
    light();
  }

  async function audit() {
    found = null;
    light();
    $("#card").querySelector(".row")?.remove(); // The old repair is for other clues.
    sayBusy("Checking…");
    if (history.values.every((value) => value === null)) {
      requests.cancel();
      say({ tone: "busy", title: "An empty board", text: "Choose a cell and type its clue." });
      return makeRoom();
    }
    for (const timeout of [QUICK_SECONDS, FULL_SECONDS]) {
      const answer = await requests.post("audit", { puzzle: draft.record, timeout }).catch(sayError);
      if (!answer) return;
      const more = answer.unknown.length > 0 && timeout < FULL_SECONDS;
      if (more && answer.status === "timeout") continue;
      const { status, title, text, changes, notes, unfinished } = (found = answer);
      light();
      app.showRules(notes);
      app.shelf.note(draft, { verdict: title });
      say({
        tone: unfinished ? "busy" : TONES[status],
        title,
        note: more && "still working…",
        text: [
          justRepaired() && `The repair, ringed in green: ${repaired.words}.`,
          text,
          changes.length > 0 && `A repair would ${inWords(view, history.values, changes)}.`,
        ],
        actions: { [`Repair it: ${plural(changes.length, "change")}`]: changes.length > 0 && (() => repair(changes)) },
      });
      makeRoom();
      if (!more) return;
    }
  }

  /** The digits of one number are one move. */
  function enter(value) {
    const change = [[typed.place, value]];
    if (history.values[typed.place] === typed.old) history.play(change);
    else history.revise(change);
    Object.assign(typed, { time: Date.now(), last: history.done.at(-1) });
  }

  /** A number out of range leaves the cell as it was. */
  function typeDigit(cell, digit) {
    const { least, most: { [cell]: most }, digits } = view.clue_range;
    const goesOn = digits > 1 && typed.place === cell && Date.now() - typed.time < NUMBER_MS && typed.last === history.done.at(-1);
    if (!goesOn) typed = { place: cell, number: 0, old: history.values[cell] };
    typed.number = typed.number * 10 + digit;
    const fits = least <= typed.number && typed.number <= most;
    if (!fits) toast(`A clue here runs from ${least} to ${most}, so ${typed.number} was not entered.`, { seconds: 5 });
    enter(fits ? typed.number : typed.old);
  }

  function type(key) {
    if (/^\d$/.test(key)) {
      typeDigit(input.stop, Number(key));
    } else if (["?", "Backspace", "Delete", " ", "."].includes(key)) {
      typed = {};
      history.play([[input.stop, key === "?" ? key : null]]);
    } else return false;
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
  $("#clear-draft").onclick = () => history.play(draft.clues.map((_, cell) => [cell, null]));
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
