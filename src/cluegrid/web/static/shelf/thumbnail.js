// A small picture of a game or a draft, drawn just as the board is, and how far it has come.

import { Board } from "../board.js";
import { plural, svg } from "../dom.js";
import { paintDraft } from "../editors/index.js";
import { kitFor } from "../gestures/index.js";

export function thumbnail(work) {
  const { kind, view, history } = work;
  const board = new Board(svg("svg", { class: "board", "aria-hidden": true }));
  board.show(view);
  if (kind === "draft") {
    paintDraft(board, work);
    const counts = work.layers
      .filter(({ noun }) => noun)
      .map((layer) => [layer.tally(work.valuesIn(layer)), layer.noun]);
    const words = (counts.some(([count]) => count) ? counts.filter(([count]) => count) : counts.slice(0, 1)).map(
      ([count, noun]) => plural(count, noun),
    );
    return { picture: board.element, words: words.join(", ") };
  }
  const { done, of, what } = new (kitFor(view).Painter)(board, history.values).progress;
  return { picture: board.element, words: `${done} of ${of} ${what}`, share: of ? done / of : 0 };
}
