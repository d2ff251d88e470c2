// Painting cells.

import { cellAt, path } from "../geometry.js";
import { CountingPainter, Stroke, cellStops, describeCell, describeMark, outline } from "./slots.js";

export const Painter = CountingPainter;
export const tools = { mark: "Fill", cross: "Rule out" };
export const controls = {
  "Click or drag": "Fill cells, or clear them again",
  "Right button": "Rule cells out",
  "Arrows, Space, X": "Move, fill, rule out",
  "Shift + arrows": "Fill as you go",
};

export function gesture({ view }, history) {
  let stroke, last;
  return {
    stops: cellStops(view, (cell) => `${describeCell(view, cell)}: ${describeMark(view, history.values[cell])}`),
    hover(point) {
      const cell = cellAt(view, point);
      return cell in view.fixed ? null : outline(view, cell);
    },
    press(point, value) {
      stroke = new Stroke(view, history, value);
      stroke.over(cellAt(view, (last = point)));
    },
    drag(point) {
      for (const step of path(last, point)) stroke.over(cellAt(view, step));
      last = point;
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}
