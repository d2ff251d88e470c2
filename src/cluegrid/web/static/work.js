// The two things a user works on, and their records: a game in play, and a draft being set.

import { History } from "./history.js";

export const OPEN = 2;

const without = (record, ...keys) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

/** Marks in slots. */
class Game {
  blank = OPEN;

  constructor({ puzzle, view }, saved = {}) {
    this.view = view;
    this.bare = without(puzzle, "marks");
    this.history = new History([...view.position], saved.history);
  }

  get record() {
    const { slot_kind, keys } = this.view;
    const marks = this.history.values.flatMap((value, slot) => (value === OPEN ? [] : [{ [slot_kind]: keys[slot], value }]));
    return marks.length ? { ...this.bare, marks } : this.bare;
  }

  /** What the server needs to judge it. */
  get request() {
    return { puzzle: this.record };
  }

  toJSON() {
    return { ...this.request, history: this.history };
  }
}

/** Flips of whole lines. The rows come first, then the columns. */
class FlipGame {
  blank = 0;

  constructor({ puzzle, view }, saved = {}) {
    this.view = view;
    this.bare = this.record = puzzle;
    this.history = new History(this.valuesOf(saved.flips ?? { rows: [], cols: [] }), saved.history);
  }

  valuesOf(flips) {
    const lines = (count, flipped) => Array.from({ length: count }, (_, line) => Number(flipped.includes(line)));
    return [...lines(this.view.rows, flips.rows), ...lines(this.view.cols, flips.cols)];
  }

  get request() {
    const flipped = (...span) => this.history.values.slice(...span).flatMap((on, line) => (on ? [line] : []));
    return { puzzle: this.record, flips: { rows: flipped(0, this.view.rows), cols: flipped(this.view.rows) } };
  }

  toJSON() {
    return { ...this.request, history: this.history };
  }
}

export const gameOf = (opened, saved) => new (opened.view.gesture === "headers" ? FlipGame : Game)(opened, saved);

/** Clues in cells. */
export class Draft {
  #rest;

  constructor({ puzzle, view }, saved = {}) {
    this.view = view;
    // Claims about the old clues do not carry over. Every other key does.
    this.#rest = without(puzzle, "marks", "level", "seed", "changed");
    this.history = new History([...view.clues], saved.history);
  }

  get record() {
    const { rows, cols } = this.view;
    const { values } = this.history;
    const clues = rows ? Array.from({ length: rows }, (_, row) => values.slice(row * cols, (row + 1) * cols)) : [...values];
    return { ...this.#rest, clues };
  }

  get bare() {
    return this.record;
  }

  toJSON() {
    return { puzzle: this.record, history: this.history };
  }
}
