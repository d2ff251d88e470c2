// An array of values that remembers its changes, a move at a time.

const MOST_MOVES = 5000;

/** A draft's value may be a list or an object. */
export const same = (a, b) => a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

export class History {
  /** Called with the places whose values changed, at once. */
  onchange = () => {};
  /** Called when a move is complete, undone or redone. */
  onmove = () => {};
  #move = new Map();

  /** A move is a list of [place, before, after]. */
  constructor(values, { done = [], undone = [] } = {}) {
    const fits = (change) => change.length === 3 && Number.isInteger(change[0]) && change[0] in values;
    if (![...done, ...undone].every((move) => move.every(fits))) throw new Error("its moves do not fit its board");
    Object.assign(this, { values, done: [...done], undone: [...undone] });
  }

  get moving() {
    return this.#move.size > 0;
  }

  /** Change values as part of the move under way. */
  set(pairs) {
    const changed = [];
    for (const [place, value] of pairs) {
      if (same(this.values[place], value)) continue;
      if (!this.#move.has(place)) this.#move.set(place, this.values[place]);
      this.values[place] = value;
      changed.push(place);
    }
    if (changed.length) this.onchange(changed);
  }

  commit() {
    const move = [...this.#move].map(([place, before]) => [place, before, this.values[place]]);
    this.#move.clear();
    if (!move.length) return;
    if (move.every(([, before, after]) => same(before, after))) return this.onchange([]);
    this.done = [...this.done.slice(1 - MOST_MOVES), move];
    this.undone = [];
    this.onmove();
  }

  /** Take back the move under way. */
  abandon() {
    this.set([...this.#move]);
    this.commit();
  }

  play(pairs) {
    this.set(pairs);
    this.commit();
  }

  /** Make a move in place of the last one, as when a second digit completes a number. */
  revise(pairs) {
    const last = this.done.pop();
    for (const [place, before] of last) this.#move.set(place, before);
    this.set(pairs);
    const count = this.done.length;
    this.commit();
    if (this.done.length === count) this.onmove();
  }

  /** Undo one move, and more for as long as `more()` holds. */
  undo(more = () => false) {
    this.#shift(this.done, this.undone, 1, more);
  }

  redo() {
    this.#shift(this.undone, this.done, 2, () => false);
  }

  #shift(from, to, side, more) {
    this.abandon();
    if (!from.length) return;
    const changed = new Set();
    do {
      to.push(from.pop());
      for (const change of to.at(-1)) {
        this.values[change[0]] = change[side];
        changed.add(change[0]);
      }
    } while (from.length && more());
    this.onchange([...changed]);
    this.onmove();
  }

  toJSON() {
    return { done: this.done, undone: this.undone };
  }
}
