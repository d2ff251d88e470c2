// Painting cells.

import { svg } from "../dom.js";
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

/** Where clues are runs, a drag keeps to its row or column, can be drawn back, and shows its length. */
function straight({ view, layers }, history) {
  let [first, asked] = [-1, 1];
  const showLength = (...parts) => layers.preview.replaceChildren(...parts);
  return {
    press(point, value) {
      [first, asked] = [cellAt(view, point), value];
      new Stroke(view, history, asked).over(first);
    },
    drag(point) {
      if (first < 0) return;
      const [x, y, room] = view.spots[first];
      const [row, col] = [Math.floor(first / view.cols), first % view.cols];
      const steps = (units, at, count) => Math.max(-at, Math.min(count - 1 - at, Math.round(units / (2 * room))));
      const [right, down] = [steps(point[0] - x, col, view.cols), steps(point[1] - y, row, view.rows)];
      const [far, stride] = Math.abs(right) >= Math.abs(down) ? [right, 1] : [down, view.cols];
      history.abandon();
      const stroke = new Stroke(view, history, asked);
      for (let step = 0; step <= Math.abs(far); step++) stroke.over(first + step * stride * Math.sign(far));
      const [cx, cy] = view.spots[first + far * stride];
      const [left, top] = stride === 1 ? [cx - 14, cy - 46] : [cx - 52, cy - 11];
      const badge = svg("g", { class: "badge", transform: `translate(${Math.max(0, left)} ${Math.max(0, top)})` },
        svg("rect", { width: 28, height: 22, rx: 6 }), svg("text", { x: 14, y: 16.5, "font-size": 15 }, String(Math.abs(far) + 1)));
      showLength(far ? badge : "");
    },
    release() {
      showLength();
      history.commit();
    },
    cancel() {
      showLength();
      history.abandon();
    },
  };
}

export function gesture(board, history) {
  const { view } = board;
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
    ...(view.tallies?.some(({ runs }) => runs) && straight(board, history)),
  };
}
