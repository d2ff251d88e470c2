// The two things a user works on, and their records: a game in play, and a draft being set.

import { layersOf } from "./editors/layers.js";
import { History } from "./history.js";

export const OPEN = 2;
/** A note to oneself, which claims nothing. To the server the slot is open. */
export const PENCILLED = 3;

/** The cell of a binary slot, or a negative number. Where cells take marks beside links or edges, they come after them. */
export const cellOfSlot = ({ slot_kind, links, edge_points }, slot) => slot - ((slot_kind === "edge" ? edge_points : links)?.length ?? 0);

const keysOf = ({ keys, colour_keys = [] }) => [...keys, ...colour_keys];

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

  get exported() {
    return this.request;
  }

  get entry() {
    const { id, revision, branch, kind, touched, verdict, watched } = this;
    return { id, revision, branch, kind, touched, verdict, watched, ...this.request, history: this.history.toJSON() };
  }
}

/** Marks in slots. Where a place has `choices` of value, it has a slot for each. */
class Game extends Work {
  kind = "game";
  blank = OPEN;

  constructor(entry, view) {
    const { choices, slot_kind } = view;
    const keys = keysOf(view);
    const places = new Map(keys.map((key, place) => [String(key), place]));
    const values = Array(keys.length * (choices?.length ?? 1)).fill(OPEN);
    for (const mark of entry.puzzle.marks ?? []) {
      const place = places.get(String(mark[slot_kind] ?? mark.cell));
      if (place === undefined) continue;
      if (choices) values[place * choices.length + choices.indexOf("value" in mark ? mark.value : mark.not)] = Number("value" in mark);
      else values[place] = view.spelt.indexOf(mark.value);
    }
    for (const slot of entry.pencilled ?? []) values[slot] = PENCILLED;
    super(entry, view, values);
    this.bare = without(entry.puzzle, "marks");
  }

  get marked() {
    return this.history.values.some((value) => value !== OPEN);
  }

  #recordOf(values) {
    const { slot_kind, choices, spelt } = this.view;
    const keys = keysOf(this.view);
    const markOf = (slot, value) => choices
      ? { [slot_kind]: keys[Math.floor(slot / choices.length)], [value ? "value" : "not"]: choices[slot % choices.length] }
      : { [cellOfSlot(this.view, slot) < 0 ? slot_kind : "cell"]: keys[slot], value: spelt[value] };
    const marks = values.flatMap((value, slot) => (value < OPEN ? [markOf(slot, value)] : []));
    return marks.length ? { ...this.bare, marks } : this.bare;
  }

  get record() {
    return this.#recordOf(this.history.values);
  }

  /** Other programs know how many bridges are drawn, but not that there may be more. */
  get exported() {
    const { gesture, choices } = this.view;
    const values = [...this.history.values];
    for (let first = 0; gesture === "bridges" && first < values.length; first += choices.length) {
      const own = values.slice(first, first + choices.length);
      if (!own.includes(1) && own.indexOf(OPEN) > 0) values[first + own.indexOf(OPEN)] = 1;
    }
    return { puzzle: this.#recordOf(values) };
  }

  get entry() {
    const pencilled = this.history.values.flatMap((value, slot) => (value === PENCILLED ? [slot] : []));
    return { ...super.entry, ...(pencilled.length > 0 && { pencilled }) };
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

/** The places of all its layers, one layer after another. */
class Draft extends Work {
  kind = "draft";
  #rest;

  constructor(entry, view) {
    const { puzzle } = entry;
    const layers = layersOf(view);
    super(entry, view, layers.flatMap((layer) => layer.read(puzzle, entry)));
    this.layers = layers;
    /** The key of the layer that is being edited. */
    this.layer = entry.layer;
    // Claims about the old clues do not carry over. Every other key does.
    this.#rest = without(puzzle, "marks", "level", "seed", "changed", "picture", ...layers.map(({ key }) => key));
  }

  valuesIn({ start, count }) {
    return this.history.values.slice(start, start + count);
  }

  /** The changes that would make this draft into that record. */
  changesTo(record) {
    const kept = this.layers.filter(({ write }) => write);
    return kept.flatMap((layer) => layer.read(record).map((value, index) => [layer.start + index, value]));
  }

  get record() {
    const written = this.layers.map((layer) => [layer.key, layer.write?.(this.valuesIn(layer)) ?? null]);
    const record = { ...this.#rest, ...Object.fromEntries(written.filter(([, value]) => value !== null)) };
    return record.clues || record.regions ? record : { ...record, size: [this.view.rows, this.view.cols] };
  }

  get bare() {
    return this.record;
  }

  get entry() {
    const picture = this.layers.find(({ editor }) => editor === "picture");
    return { ...super.entry, layer: this.layer, ...(picture && { picture: this.valuesIn(picture) }) };
  }
}

export const workOf = (entry, view) => new (entry.kind === "draft" ? Draft : view.gesture === "headers" ? FlipGame : Game)(entry, view);
