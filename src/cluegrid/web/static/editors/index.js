// The editors of the layers that are drawn on the board, by the names that the server uses.
//
// Each is a function of the app and its layer. It returns {gesture, tools, how, controls}, and perhaps `icons`, a `typist`
// and more `keys`, each [name, key, face, action].

import { wash } from "../gestures/slots.js";
import { centres, edges, points, signs } from "./between.js";
import { cells, sides } from "./clues.js";
import { cages, regions } from "./groups.js";
import { picture } from "./picture.js";

export const editors = { picture, cells, points, signs, edges, centres, sides, regions, cages };

/** Draw the parts of a draft that its view leaves to the page. */
export function paintDraft(board, draft) {
  const { view } = board;
  const valuesOf = (name) =>
    draft.layers.filter(({ editor }) => editor === name).flatMap((layer) => draft.valuesIn(layer));
  for (const [cell, clue] of (view.plain ? valuesOf("cells") : view.clues).entries()) {
    if (String(clue) !== (board.clues.get(cell)?.textContent ?? "null")) board.clue(cell, clue);
  }
  const filled = valuesOf("picture").flatMap((value, cell) => (value ? [cell] : []));
  board.layers.marks.replaceChildren(filled.length ? wash(view, "sketched", filled) : "");
}
