// Writing digits and pencil marks in cells. A cell has one slot for each digit.

import { svg } from "../dom.js";
import { cellAt, path } from "../geometry.js";
import { NUMBER_MS } from "../keypad.js";
import { toast } from "../messages.js";
import { OPEN, PENCILLED } from "../work.js";
import { cellStops, describeCell, outline, slotsOf, wash } from "./slots.js";
import { Tallies } from "./tallies.js";

export const tools = { mark: "Digit", pencil: "Pencil" };
export const controls = {
  "Click, arrows": "Choose a cell",
  "Drag, Shift + arrows": "Choose several, to pencil them all",
  Digits: "Write a digit, or rub it out again",
  "Shift + digit": "Pencil it in",
  Space: "Switch between digits and pencil",
  Delete: "Rub out the digit, then the pencil marks",
};
export const finished = "Every cell is filled";

/** The digit that a cell shows, whether given or written. */
function digitAt(view, values, cell) {
  if (cell in view.givens) return view.givens[cell];
  return view.choices[slotsOf(view, cell).findIndex((slot) => values[slot] === 1)] ?? null;
}

/** Once most digits are ruled out, the rest are shown as pencil marks; until then, those few are struck through. */
function smallDigits(view, values, cell) {
  const slots = slotsOf(view, cell);
  const struck = slots.filter((slot) => values[slot] === 0);
  const left = slots.filter((slot) => values[slot] !== 0);
  if (left.length && left.length < struck.length) return { pencilled: left, struck: [], narrowed: true };
  return { pencilled: slots.filter((slot) => values[slot] === PENCILLED), struck };
}

export class Painter {
  #drawn = new Map();

  constructor(board, values) {
    Object.assign(this, { board, values, view: board.view });
    for (const [cell, clue] of this.view.clues.entries()) board.clue(cell, clue);
    this.free = [...this.view.spots.keys()].filter((cell) => !(cell in this.view.givens));
    /** What each cell shows. */
    this.digits = this.view.spots.map(() => null);
    this.tallies = new Tallies(board, (cell) => this.digits[cell]);
    this.paint([...values.keys()]);
  }

  get progress() {
    const done = this.free.filter((cell) => this.digits[cell] !== null).length;
    return { done, of: this.free.length, what: "cells filled" };
  }

  get looksDone() {
    return this.progress.done === this.free.length;
  }

  paint(slots) {
    const cells = [...new Set(slots.map((slot) => Math.floor(slot / this.view.choices.length)))];
    for (const cell of cells) {
      this.#drawn.get(cell)?.remove();
      this.digits[cell] = digitAt(this.view, this.values, cell);
      const texts = cell in this.view.givens ? [] : this.#texts(cell);
      if (!texts.length) continue;
      this.#drawn.set(cell, svg("g", { transform: `translate(${this.view.spots[cell].slice(0, 2)})` }, ...texts));
      this.board.layers.marks.append(this.#drawn.get(cell));
    }
    this.tallies.update(cells);
    this.washes = this.shade();
    this.board.layers.washes.replaceChildren(...this.washes);
    this.onpaint?.();
  }

  /** The washes that follow from the digits alone: here, of those that repeat, or that go against a sign. */
  shade() {
    const repeatsIn = (group) => {
      const shown = group.map((cell) => this.digits[cell]);
      return group.filter((_, at) => shown[at] !== null && shown.indexOf(shown[at]) !== shown.lastIndexOf(shown[at]));
    };
    const isReversed = ([less, more]) => (this.digits[less] ?? -Infinity) >= (this.digits[more] ?? Infinity);
    const { distinct, signs } = this.view;
    return [
      wash(this.view, "repeated", [...new Set([...distinct.flatMap(repeatsIn), ...signs.filter(isReversed).flat()])]),
    ];
  }

  #texts(cell) {
    const { view, values } = this;
    const text = (role, digit, x, y, size) =>
      svg("text", { class: role, x, y: y + 0.355 * size, "font-size": size }, String(digit));
    const [digit, [, , room, largest]] = [this.digits[cell], view.spots[cell]];
    const size = Math.min(largest, (2.42 * room) / String(digit).length);
    if (digit !== null) return [text("entry", digit, 0, view.drop, size)];
    const { pencilled, struck } = smallDigits(view, values, cell);
    // Where values are too many to have a seat each, the first few take the seats in turn.
    const isSeated = view.seats.length === view.choices.length;
    return [...pencilled, ...struck].slice(0, view.seats.length).flatMap((slot, turn) => {
      const choice = slot % view.choices.length;
      const [x, y, size] = view.seats[isSeated ? choice : turn];
      if (values[slot] !== 0) return [text("candidate", view.choices[choice], x, y, size)];
      const stroke = svg("path", {
        class: "strike",
        d: `M${x - size / 2.6} ${y + size / 2.6}l${size / 1.3} ${-size / 1.3}`,
      });
      return [text("struck", view.choices[choice], x, y, size), stroke];
    });
  }
}

/** A digit for several cells is pencilled in them, unless it `fillsAll`. */
export function gesture(board, history, painter, app, { fillsAll = false } = {}) {
  const { view } = board;
  const { values } = history;
  const { input } = app;
  const digit = (cell) => painter.digits[cell];
  const slotFor = (cell, value) => cell * view.choices.length + view.choices.indexOf(value);
  let [dragged, last, typed] = [new Set(), null, {}];

  /** The cells of the last drag, until the cursor leaves them. */
  const chosen = () => (dragged.has(input.stop) ? [...dragged] : [input.stop]);
  const writable = () => chosen().filter((cell) => !(cell in view.givens));

  /** Shade what is chosen, and the digits like the one at the cursor. */
  function shade() {
    const shown = fillsAll ? null : digit(input.stop);
    const alike = shown === null ? [] : [...view.spots.keys()].filter((cell) => digit(cell) === shown);
    board.layers.washes.replaceChildren(...painter.washes, wash(view, "alike", alike), wash(view, "chosen", chosen()));
  }
  painter.onpaint = shade;

  function written(cell, value) {
    const [own, slot] = [slotsOf(view, cell), slotFor(cell, value)];
    if (values[slot] === 1) return [[slot, OPEN]];
    const seen = view.distinct.filter((group) => group.includes(cell)).flat();
    const outdated = [...own.filter((each) => values[each] === 1), ...seen.map((other) => slotFor(other, value))];
    const rubbed = outdated.filter((each) => values[each] === PENCILLED || own.includes(each));
    return [...rubbed.map((each) => [each, OPEN]), [slot, 1]];
  }

  function pencilled(cells, value) {
    const marks = cells.map((cell) => ({ slot: slotFor(cell, value), ...smallDigits(view, values, cell) }));
    const everywhere = marks.every((mark) => mark.pencilled.includes(mark.slot));
    return marks.map(({ slot, narrowed }) => [slot, everywhere ? (narrowed ? 0 : OPEN) : PENCILLED]);
  }

  function enter(value, pencil = input.tool === "pencil") {
    const cells = writable();
    if (!cells.length) return;
    const empty = cells.filter((cell) => digit(cell) === null);
    const lacking = cells.filter((cell) => digit(cell) !== value);
    if (pencil || (cells.length > 1 && !fillsAll)) history.play(pencilled(empty, value));
    else history.play((lacking.length ? lacking : cells).flatMap((cell) => written(cell, value)));
  }

  function erase() {
    const slots = writable().flatMap((cell) => slotsOf(view, cell));
    const digits = slots.filter((slot) => values[slot] === 1);
    history.play((digits.length ? digits : slots).map((slot) => [slot, OPEN]));
  }

  /** Where digits pass 9, a second key soon after the first makes one number with it, and one move. */
  function typeDigit(key, pencil) {
    const soon = typed.cell === input.stop && Date.now() - typed.time < NUMBER_MS && typed.last === history.done.at(-1);
    const goesOn = soon && typed.number > 0 && view.choices.includes(typed.number * 10 + key);
    if (goesOn && typed.last !== typed.before) history.undo();
    const [number, before] = [goesOn ? typed.number * 10 + key : key, history.done.at(-1)];
    if (view.choices.includes(number)) enter(number, pencil);
    else if (number === 0) erase();
    else if (fillsAll) toast(`No area here has room for ${number} cells.`, { seconds: 5 });
    typed = { cell: input.stop, number, time: Date.now(), before, last: history.done.at(-1) };
  }

  function describe(cell) {
    const small = smallDigits(view, values, cell).pencilled.map((slot) => view.choices[slot % view.choices.length]);
    if (cell in view.givens) return describeCell(view, cell);
    return `${view.cell_names[cell]}: ${digit(cell) ?? (small.length ? `pencilled ${small.join(" ")}` : "empty")}`;
  }

  function reach(point) {
    const cell = cellAt(view, point);
    if (cell < 0) return;
    dragged.add(cell);
    input.stop = cell;
  }

  const numberKeys =
    view.seats.length < view.choices.length
      ? [..."1234567890"].map((key) => [key, () => typeDigit(Number(key))])
      : view.choices.map((value) => [String(value), () => enter(value)]);

  return {
    keepsCursor: true,
    start: painter.free[0],
    stops: cellStops(view, describe),
    keypad: [...numberKeys, ["Delete", erase]],
    hover: (point) => outline(view, cellAt(view, point)),
    moved: shade,
    press(point) {
      [dragged, last, typed] = [new Set(), point, {}];
      reach(point);
    },
    drag(point) {
      for (const step of path(last, point)) reach(step);
      last = point;
    },
    type(key, { code, shiftKey }) {
      // Some keyboards need Shift for any digit, so there it does not mean the pencil.
      const shifted = shiftKey && !/^\d$/.test(key) && /^Digit\d$/.test(code);
      if (shifted) typeDigit(Number(code.at(-1)), true);
      else if (/^\d$/.test(key)) typeDigit(Number(key));
      else if (["Backspace", "Delete", "."].includes(key)) erase();
      else if (key === " " || key === "p") app.chooseTool(input.tool === "pencil" ? "mark" : "pencil");
      else return false;
      return true;
    },
  };
}
