// A small picture of a game or a draft, drawn just as the board is, and how far it has come.

import { Board } from "../board.js";
import { plural, svg } from "../dom.js";
import { gestures } from "../gestures/index.js";

export function thumbnail({ kind, view, history, clues }) {
  const board = new Board(svg("svg", { class: "board", "aria-hidden": true }));
  board.show(view);
  if (kind === "draft") {
    for (const [cell, clue] of clues.entries()) board.clue(cell, clue);
    return { picture: board.element, words: plural(board.clues.size, "clue") };
  }
  const { done, of, what } = new gestures[view.gesture].Painter(board, history.values).progress;
  return { picture: board.element, words: `${done} of ${of} ${what}`, share: of ? done / of : 0 };
}
