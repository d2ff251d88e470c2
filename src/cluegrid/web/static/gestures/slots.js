// What the gestures that mark slots share.

import { capital, svg } from "../dom.js";
import { corners } from "../geometry.js";
import { OPEN } from "../work.js";
import { Tallies } from "./tallies.js";

/** Of a place that has a slot for each of its values. */
export const slotsOf = ({ choices }, place) => choices.map((_, choice) => place * choices.length + choice);

export const outline = (view, cell) => (cell < 0 ? null : svg("polygon", { points: corners(view, cell) }));

export const wash = (view, role, cells) =>
  svg("path", { class: role, d: cells.map((cell) => `M${corners(view, cell)}Z`).join("") });

export const cellStops = (view, describe) =>
  view.spots.map((at, cell) => ({ at, shape: () => outline(view, cell), describe: () => describe(cell) }));

export const describeCell = (view, cell, clue = view.spoken?.[cell] ?? view.clues[cell]) =>
  view.cell_names[cell] + (clue === null ? "" : `, clue ${clue}`);

export const markAt = (view, values, slot) => view.fixed[slot] ?? values[slot];

/** A tool's name, from what a slot is when it has this mark. */
export const toolName = (view, value) => capital(view.words[value].replace(/^an? /, ""));

export const describeMark = (view, value) => view.words[value] ?? "open";

/** A stroke gives every slot the value that it gave the first: the one asked for, or none if it had that. */
export class Stroke {
  #value;

  constructor(view, history, asked) {
    Object.assign(this, { view, history, asked });
  }

  get started() {
    return this.#value !== undefined;
  }

  over(slot) {
    if (slot < 0 || slot in this.view.fixed) return;
    const old = this.history.values[slot];
    const first = !this.started;
    if (first) this.#value = old === this.asked ? OPEN : this.asked;
    // Sweeping across the other kind of mark leaves it alone.
    if (first || old === OPEN || old === this.asked) this.history.set([[slot, this.#value]]);
  }
}

/** Draws marks, and fades the clues that count them. */
export class CountingPainter {
  #counters = new Map();
  #unmet = new Set();

  constructor(board, values) {
    Object.assign(this, { board, values });
    const { view } = board;
    view.clues.forEach((clue, cell) => board.clue(cell, clue));
    for (const [cell, slots] of Object.entries(view.counted)) {
      for (const slot of slots) this.#counters.set(slot, [...(this.#counters.get(slot) ?? []), Number(cell)]);
    }
    this.tallies = new Tallies(board, (slot) => view.fixed[slot] ?? values[slot]);
    this.paint([...values.keys()]);
  }

  /** Whether any clue counts marks. */
  get counts() {
    return this.#counters.size > 0 || this.board.view.marks_both;
  }

  get finished() {
    return this.board.view.marks_both ? "Every cell is filled" : undefined;
  }

  /** Whether it is worth asking if the puzzle is solved. */
  get looksDone() {
    const { view } = this.board;
    return view.marks_both ? this.values.every((value, slot) => value !== OPEN || slot in view.fixed) : !this.#unmet.size;
  }

  get progress() {
    const { all, unmet } = this.tallies;
    if (!this.counts && all.length) return { done: all.length - unmet, of: all.length, what: "clues met" };
    if (!this.#counters.size) {
      const free = this.values.filter((_, slot) => slot < this.board.view.keys.length && !(slot in this.board.view.fixed));
      return { done: free.filter((value) => value !== OPEN).length, of: free.length, what: `${this.board.view.slot_kind}s marked` };
    }
    const counting = Object.keys(this.board.view.counted).map((cell) => this.board.clues.get(Number(cell)));
    return { done: counting.filter((clue) => clue.matches(".met, .spent")).length, of: counting.length, what: "clues met" };
  }

  draw(slots) {
    for (const slot of slots) this.board.mark(slot, this.values[slot]);
  }

  paint(slots) {
    const { board, values } = this;
    const { counted, clues, fixed } = board.view;
    this.draw(slots);
    this.tallies.update(slots);
    const lit = new Set(board.view.beams?.filter((beam) => beam.some((cell) => values[cell] === 1)).flat());
    if (board.view.beams?.length) board.layers.washes.replaceChildren(wash(board.view, "glow", [...lit]));
    for (const cell of new Set(slots.flatMap((slot) => this.#counters.get(slot) ?? []))) {
      const marks = counted[cell].map((slot) => fixed[slot] ?? values[slot]);
      const right = marks.filter((mark) => mark === 1).length === clues[cell];
      this.#unmet[right ? "delete" : "add"](cell);
      board.fade(cell, right && clues[cell] > 0, right && !marks.includes(OPEN));
    }
  }
}
