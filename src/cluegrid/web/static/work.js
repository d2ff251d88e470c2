// The two things a user works on, and their records: a game in play, and a draft being set.

import { History } from "./history.js";

export const OPEN = 2;

const without = (record, ...keys) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));

/** Made from a shelf's entry, or from just a `puzzle`. It has no `id` until it is put on the shelf. */
class Work {
  constructor({ id, revision, branch, touched, verdict, watched, history }, view, values) {
    Object.assign(this, { id, branch, touched, verdict, watched, view, history: new History(values, history) });
    this.stored = Boolean(revision);
    /** Its latest revision comes last, after those that the store may still hold. */
    this.revisions = revision ? [revision] : [];
  }

  get revision() {
    return this.revisions.at(-1);
  }

  get solved() {
    return this.verdict === "Solved";
  }

  /** What the server needs to judge it. */
  get request() {
    return { puzzle: this.record };
  }

  get entry() {
    const { id, revision, branch, kind, touched, verdict, watched } = this;
    return { id, revision, branch, kind, touched, verdict, watched, ...this.request, history: this.history.toJSON() };
  }
}

/** Marks in slots. */
class Game extends Work {
  kind = "game";
  blank = OPEN;

  constructor(entry, view) {
    const marks = new Map(entry.puzzle.marks?.map((mark) => [String(mark[view.slot_kind]), mark.value]));
    super(entry, view, view.keys.map((key) => marks.get(String(key)) ?? OPEN));
    this.bare = without(entry.puzzle, "marks");
  }

  get marked() {
    return this.history.values.some((value) => value !== OPEN);
  }

  get record() {
    const { slot_kind, keys } = this.view;
    const marks = this.history.values.flatMap((value, slot) => (value === OPEN ? [] : [{ [slot_kind]: keys[slot], value }]));
    return marks.length ? { ...this.bare, marks } : this.bare;
  }
}

function flipValues({ rows, cols }, flips) {
  const lines = (count, flipped) => Array.from({ length: count }, (_, line) => Number(flipped.includes(line)));
  return [...lines(rows, flips.rows), ...lines(cols, flips.cols)];
}

/** Flips of whole lines. The rows come first, then the columns. */
class FlipGame extends Work {
  kind = "game";
  blank = 0;

  constructor(entry, view) {
    super(entry, view, flipValues(view, entry.flips ?? { rows: [], cols: [] }));
    this.bare = this.record = entry.puzzle;
  }

  get marked() {
    return this.history.values.includes(1);
  }

  valuesOf(flips) {
    return flipValues(this.view, flips);
  }

  get request() {
    const flipped = (...span) => this.history.values.slice(...span).flatMap((on, line) => (on ? [line] : []));
    return { puzzle: this.record, flips: { rows: flipped(0, this.view.rows), cols: flipped(this.view.rows) } };
  }
}

/** Clues in cells, and after them the numbers that belong to the whole board. */
class Draft extends Work {
  kind = "draft";
  #rest;

  constructor(entry, view) {
    const { puzzle } = entry;
    const keys = view.numbers.map(({ key }) => key);
    super(entry, view, [...puzzle.clues.flat(), ...keys.map((key) => puzzle[key] ?? null)]);
    // Claims about the old clues do not carry over. Every other key does.
    this.#rest = without(puzzle, "marks", "level", "seed", "changed", ...keys);
  }

  get clues() {
    return this.history.values.slice(0, this.view.cell_count);
  }

  get record() {
    const { rows, cols, cell_count, numbers } = this.view;
    const flat = this.clues;
    const clues = rows ? Array.from({ length: rows }, (_, row) => flat.slice(row * cols, (row + 1) * cols)) : flat;
    const given = numbers.map(({ key }, index) => [key, this.history.values[cell_count + index]]);
    return { ...this.#rest, clues, ...Object.fromEntries(given.filter(([, value]) => value !== null)) };
  }

  get bare() {
    return this.record;
  }
}

export const workOf = (entry, view) => new (entry.kind === "draft" ? Draft : view.gesture === "headers" ? FlipGame : Game)(entry, view);
