// Typing one clue: a number, a symbol, a list of numbers, a number with an arrow, or one for each of several parts.

import { same } from "../history.js";
import { NUMBER_MS } from "../keypad.js";
import { toast } from "../messages.js";

const FACES = { across: "→", down: "↓", up: "↑", left: "←", right: "→", "#": "■" };
const POINTERS = { "^": "up", v: "down", "<": "left", ">": "right" };
const ERASERS = ["Backspace", "Delete", " ", "."];

export const nameOf = (value) => (value === "#" ? "block" : value);

export function inWords(value) {
  if (Array.isArray(value)) return value.join(" ") || "0";
  if (value?.constructor !== Object) return nameOf(value);
  return Object.entries(value)
    .map(([part, number]) => `${number} ${part}`)
    .join(", ");
}

export class Typist {
  #typed = {};

  /**
   * `values` says what a clue can be. target() gives the clue at the cursor, as {place, value, changes(value)},
   * and perhaps the `most` that it can be.
   */
  constructor(values, history, target) {
    Object.assign(this, { values, history, target, part: (values.parts ?? values.ways)?.[0] });
  }

  /** The next digit begins a new clue. */
  reset() {
    this.#typed = {};
  }

  /** For the keypad: [name, key, face]. */
  get keys() {
    const { most = -1, least, hidden, list, ways = [], parts = ways, symbols } = this.values;
    const highest = this.target().highest ?? most;
    const digits = [..."1234567890"].filter((digit) => digit <= highest && (digit >= least || highest > 9 || list));
    // A sign would show the wrong colour in the dark theme, so a symbol goes by its name.
    return [
      ...digits.map((digit) => [digit, digit]),
      ...(list ? [["Next number", ",", ","]] : []),
      ...(hidden ? [["?", "?"]] : []),
      ...parts.map((part) => [part, part, FACES[part]]),
      ...symbols.map((symbol) => [nameOf(symbol.value), symbol.signs[0], symbol.face ?? FACES[symbol.value]]),
      ["Delete", "Delete"],
    ];
  }

  get controls() {
    const { most, hidden, list, parts, ways, symbols } = this.values;
    return {
      ...(most !== undefined && { [hidden ? "Digits, ?" : "Digits"]: "Type its clue" }),
      ...(list && { "Space or comma": "Begin its next number" }),
      ...(parts && { Space: `Switch between ${parts.join(" and ")}` }),
      ...(ways && { "Drag, Shift + arrows": "Point its arrow", Space: "Turn its arrow" }),
      ...Object.fromEntries(symbols.map(({ value, signs }) => [signs[0].toUpperCase(), `Make it: ${nameOf(value)}`])),
      Delete: "Remove its clue",
    };
  }

  /** False if the key means nothing here. */
  type(key) {
    const { most, hidden, least, list, longest, parts, ways, symbols } = this.values;
    const target = this.target();
    const [[way, number] = []] = ways && target.value?.constructor === Object ? Object.entries(target.value) : [];
    this.part = way ?? this.part;
    const symbol = symbols.find(({ signs }) => signs.toLowerCase().includes(key.toLowerCase()) && key.length === 1);
    const put = (value) => {
      this.reset();
      this.history.play(target.changes(value));
    };
    if (longest && (/^\d$/.test(key) || (key === "?" && hidden))) this.#length(target, key);
    else if (/^\d$/.test(key) && most !== undefined) this.#digit(target, Number(key));
    else if (ways && (key === " " || ways.includes(POINTERS[key] ?? key))) {
      this.part = key === " " ? ways[(ways.indexOf(this.part) + 1) % ways.length] : (POINTERS[key] ?? key);
      put({ [this.part]: number ?? (hidden ? "?" : least) });
    } else if ((list || longest) && (key === " " || key === ",")) this.#typed.closed = true;
    else if (parts && (key === " " || parts.includes(key))) {
      this.part = key === " " ? parts[(parts.indexOf(this.part) + 1) % parts.length] : key;
      this.reset();
    } else if (key === "?" && hidden) put(this.#with(target.value, "?"));
    else if (symbol) put(target.value === symbol.value ? null : symbol.value);
    else if (ERASERS.includes(key)) put(this.#erased(target.value, key));
    else return false;
    return true;
  }

  #with(old, number) {
    return this.part ? { ...(old?.constructor === Object && old), [this.part]: number } : number;
  }

  /** A clue of several numbers loses one at a time. A block that has lost its last is still a block. */
  #erased(old, key) {
    if (Array.isArray(old) && key === "Backspace" && old.length > 1) return old.slice(0, -1);
    if (old?.constructor !== Object || this.values.ways) return null;
    const rest = Object.entries(old).filter(([part]) => part !== this.part && this.part in old);
    return rest.length
      ? Object.fromEntries(rest)
      : (this.values.symbols.find(({ value }) => value === "#")?.value ?? null);
  }

  /** Numbers join those just typed in the cell, until it is full. A 0 stands alone. */
  #length({ place, value, changes }, key) {
    const { history } = this;
    const { least, most, longest } = this.values;
    const goesOn = this.#typed.place === place && this.#typed.last === history.done.at(-1) && value;
    const longer = goesOn && !this.#typed.closed && value.at(-1) !== 0 && Number(value.at(-1) + key);
    const number = longer && longer <= most ? longer : key === "?" ? key : Number(key);
    if (number < least || number > most) {
      return toast(`A number here runs from ${least} to ${most}, so ${number} was not entered.`, { seconds: 5 });
    }
    const isAdded = goesOn && value.length < longest && number !== 0 && value[0] !== 0;
    history.play(changes([...(number === longer ? value.slice(0, -1) : isAdded ? value : []), number]));
    this.#typed = { place, last: history.done.at(-1) };
  }

  /** The digits of one clue are one move. A number out of range leaves the clue as it was. */
  #digit(target, digit) {
    const { history } = this;
    const { least, list, most = this.values.most, long = most > 9 } = { ...this.values, ...target };
    const soon = list || (long && Date.now() - this.#typed.time < NUMBER_MS);
    if (!soon || this.#typed.place !== target.place || this.#typed.last !== history.done.at(-1)) {
      this.#typed = { place: target.place, numbers: [], old: target.value, before: history.done.at(-1) };
    }
    const typed = this.#typed;
    const longer = typed.numbers.at(-1) * 10 + digit;
    if (!typed.numbers.length || (list && (typed.closed || longer > most))) typed.numbers.push(digit);
    else typed.numbers.splice(-1, 1, longer);
    const number = typed.numbers.at(-1);
    const fits = (least <= number && number <= most) || (list && same(typed.numbers, [0]));
    if (!fits) toast(`A clue here runs from ${least} to ${most}, so ${number} was not entered.`, { seconds: 5 });
    if (list && !fits) typed.numbers.pop();
    const numbers = typed.numbers.filter((each) => each >= least);
    const value = list && (fits || numbers.length) ? numbers : fits ? this.#with(typed.old, number) : typed.old;
    const changes = fits || !same(value, target.value) ? target.changes(value) : [];
    if (changes.length) history[history.done.at(-1) === typed.before ? "play" : "revise"](changes);
    Object.assign(typed, { time: Date.now(), last: history.done.at(-1), closed: false });
  }
}
