// A hint on the card and on the board: its three stages, the steps that lead to its move, and their what-ifs.

import { makeRoom, say } from "../messages.js";
import { OPEN } from "../work.js";
import { linkLayer, linkTitle } from "./cases.js";

const STAGES = ["Where to look", "What to use", "The move"];
const GUESS_STAGES = ["No move is forced", "What to use", "The safest guess"];
const TRUSTING_STAGES = [...STAGES.slice(0, 2), "The move, if you guessed right"];
const MOVE = 2;

export class Hint {
  /** The first two stages, and from MOVE on the parts. */
  #at = 0;
  /** Within a part's what-if, or else null. */
  #link = null;

  constructor(found, { board, viewport, game }, hide) {
    Object.assign(this, { found, board, viewport, game, hide, basis: [...game.history.values] });
    this.last = MOVE + (found.parts?.length ?? 1) - 1;
  }

  /** A hint stays while it has a mark left to make, and the marks that it rests on are still there. */
  get holds() {
    const { values } = this.game.history;
    if (!this.found.step) return this.basis.every((value, slot) => value === values[slot]);
    const width = this.game.view.choices?.length ?? 1;
    const settled = (slot) => values.slice(slot - (slot % width), slot - (slot % width) + width).includes(1);
    const left = this.found.awaited.filter(([slot, value]) => values[slot] !== value && !settled(slot));
    return (
      left.length > 0 &&
      left.every(([slot]) => values[slot] >= OPEN) &&
      this.basis.every((value, slot) => value >= OPEN || value === values[slot])
    );
  }

  get #part() {
    return this.found.parts?.[this.#at - MOVE];
  }

  light() {
    const { found } = this;
    const part = this.#part;
    const own = this.#link === null ? part?.layer : linkLayer(part.chain, part.chain[this.#link], found.pieces);
    this.board.light(part ? part.under + own : found.layers[this.#at], { ruled: true });
  }

  /** A what-if's last link leads back to its conclusion. */
  next() {
    if (this.#link === null) this.show(Math.min(this.last, this.#at + 1));
    else this.show(this.#at, this.#link + 1 < this.#part.chain.length ? this.#link + 1 : null);
  }

  show(at = 0, link = null) {
    [this.#at, this.#link] = [at, link];
    this.light();
    this.viewport.reveal("overlay", "underlay");
    say(link === null ? this.#card() : this.#linkCard());
    makeRoom();
  }

  #card() {
    const { found, last } = this;
    const [at, part] = [this.#at, this.#part];
    const stage = Math.min(at, MOVE);
    const isLed = part && last > MOVE;
    const titles = found.guessed ? TRUSTING_STAGES : found.step ? STAGES : GUESS_STAGES;
    const count = isLed ? `Step ${at - MOVE + 1} of ${last - MOVE + 1}` : `Hint ${stage + 1} of 3`;
    return {
      tone: found.step && !found.guessed ? "" : "doubt",
      title: part && at < last ? (at === MOVE ? "First" : "Then") : titles[stage],
      note: [count, isLed ? part.label : stage && found.label].filter(Boolean).join(" · "),
      text: isLed ? part.text : found.stages.slice(stage === MOVE ? 1 : 0, stage + 1),
      actions: {
        [part ? "Next" : "Tell me more"]: at < last && (() => this.next()),
        "Make the move": part && (() => this.game.history.play(found.marks)),
        "Follow the what-if": part?.chain.length > 0 && (() => this.show(at, 0)),
        Back: at > MOVE && (() => this.show(at - 1)),
        Hide: this.hide,
      },
    };
  }

  #linkCard() {
    const { chain } = this.#part;
    const [at, link] = [this.#at, this.#link];
    return {
      tone: "doubt",
      title: linkTitle(chain[link]),
      note: `${link + 1} of ${chain.length}`,
      text: chain[link].text,
      actions: {
        Next: () => this.next(),
        Back: () => this.show(at, link ? link - 1 : null),
        "To the conclusion": () => this.show(at),
      },
    };
  }
}
