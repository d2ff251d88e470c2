// Drawing a picture, whose runs become the side clues.

import { same } from "../history.js";
import { lineCount } from "./layers.js";
import { sweep } from "./sweep.js";

/** [place, runs] for each side clue. */
function cluesOf({ view, layers }, picture) {
  const { start, lines } = layers.find(({ editor }) => editor === "sides");
  return lines.map(([side, line], index) => {
    const isColumn = side === "top" || side === "bottom";
    const length = lineCount(view, isColumn ? "left" : "top");
    const cells = Array.from({ length }, (_, at) => picture[isColumn ? at * view.cols + line : line * view.cols + at]);
    if (side === "bottom" || side === "right") cells.reverse();
    return [start + index, (cells.join("").match(/1+/g) ?? []).map((run) => run.length)];
  });
}

/** False once clues have been typed or repaired. */
export const fitsClues = (draft, layer) =>
  cluesOf(draft, draft.valuesIn(layer)).every(([place, runs]) => same(runs, draft.history.values[place] ?? []));

export function picture(app, layer) {
  const { draft } = app;
  const describe = (cell) => `${draft.view.cell_names[cell]}: ${draft.valuesIn(layer)[cell] ? "filled" : "empty"}`;

  function paint(swept, tool) {
    const cells = draft.valuesIn(layer);
    const value = tool === "cross" ? 0 : 1 - cells[swept[0]];
    for (const cell of swept) cells[cell] = value;
    draft.history.play([...swept.map((cell) => [layer.start + cell, value]), ...cluesOf(draft, cells)]);
  }

  return {
    gesture: sweep(app, describe, paint),
    tools: { mark: "Fill", cross: "Erase" },
    how: "Click or drag to draw the picture. The clues follow from it.",
    controls: {
      "Click or drag": "Fill cells, or clear them again",
      "Arrows, Space": "Move, fill",
      "Shift + arrows": "Drag",
    },
  };
}
