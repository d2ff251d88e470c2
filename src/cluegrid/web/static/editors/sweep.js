// What the editors that work on cells share: a cursor, and a drag that gathers cells.

import { cellAt, path } from "../geometry.js";
import { cellStops, outline, wash } from "../gestures/slots.js";

/** swept(cells, tool, point) hears of each click or drag when it ends. The right button is the tool "cross". */
export function sweep({ board, input }, describe, swept) {
  let [cells, tool, last, stops, stopsOf] = [new Set(), null, null, null, null];
  const show = () => board.layers.preview.replaceChildren(cells.size > 1 ? wash(board.view, "swept", [...cells]) : "");

  function reach(point) {
    const cell = cellAt(board.view, point);
    if (cell < 0) return;
    cells.add(cell);
    input.stop = cell;
  }

  function end() {
    const gathered = [...cells];
    cells = new Set();
    show();
    return gathered;
  }

  return {
    keepsCursor: true,
    // The cells move when the side clues need more room.
    get stops() {
      if (stopsOf !== board.view) [stops, stopsOf] = [cellStops(board.view, describe), board.view];
      return stops;
    },
    hover: (point) => outline(board.view, cellAt(board.view, point)),
    press(point, value) {
      [tool, last] = [value ? input.tool.replace("cross", "mark") : "cross", point];
      reach(point);
    },
    drag(point) {
      for (const step of path(last, point)) reach(step);
      last = point;
      show();
    },
    release() {
      if (cells.size) swept(end(), tool, last);
      input.redraw();
    },
    cancel: end,
  };
}
