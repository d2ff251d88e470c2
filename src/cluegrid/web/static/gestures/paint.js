// Painting cells.

import { svg } from "../dom.js";
import { cellAt, distance, path } from "../geometry.js";
import { OPEN } from "../work.js";
import { ShipPainter } from "./ships.js";
import { CountingPainter, Stroke, cellStops, describeCell, describeMark, markAt, outline, toolName } from "./slots.js";

const USUAL = {
  Painter: CountingPainter,
  tools: { mark: "Fill", cross: "Rule out" },
  controls: {
    "Click or drag": "Fill cells, or clear them again",
    "Right button": "Rule cells out",
    "Arrows, Space, X": "Move, fill, rule out",
    "Shift + arrows": "Fill as you go",
  },
};

/** Where a 0 is drawn as something other than a cross, the tools say what the two marks are. */
export function kitFor(view) {
  const [empty, token] = view.tokens;
  if (empty === "×") return { ...USUAL, gesture };
  const [zero, one] = [0, 1].map((value) => toolName(view, value));
  return {
    gesture,
    Painter: token === "ship" ? ShipPainter : CountingPainter,
    tools: { mark: one, cross: zero },
    icons: view.marks_both ? (token === "1" ? { mark: "one", cross: "zero" } : { mark: "disc", cross: "ring" }) : { cross: "dot" },
    controls: {
      "Click or drag": view.marks_both ? `${one}, then ${zero.toLowerCase()}, then clear` : `${one}, or clear again`,
      "Right button": zero,
      ...(view.tallies.some(isSideCount) && { "Click a number": `Once it is met: ${zero.toLowerCase()} in the rest of its line` }),
      "Arrows, Space, X": `Move, ${one.toLowerCase()}, ${zero.toLowerCase()}`,
      ...(token === "1" && { "1, 0": "Write that digit" }),
      "Shift + arrows": "Mark as you go",
    },
  };
}

const isSideCount = ({ role, count }) => role === "side-clue" && count !== undefined;

/** Where both marks count, a stroke starts from the first cell's next: the one asked for, the other, then none. */
export class TurningStroke extends Stroke {
  #value;

  over(slot) {
    if (slot < 0 || slot in this.view.fixed) return;
    const old = this.history.values[slot];
    const first = this.#value === undefined;
    if (first) this.#value = old === OPEN ? this.asked : old === this.asked ? 1 - old : OPEN;
    if (first || old === OPEN || this.#value === OPEN) this.history.set([[slot, this.#value]]);
  }
}

/** The key that gives a cell this mark, or takes it away again. */
export const markKey = (view, history, value) => (cell) =>
  cell in view.fixed || history.play([[cell, history.values[cell] === value ? OPEN : value]]);

/** A click on a line's number, once that is met, rules out the rest of the line. */
function closeLine(view, history, point) {
  const room = view.spots[0][2];
  const isBeside = ({ places }) =>
    distance(point, view.spots[places[0]]) < 3 * room &&
    [0, 1].some((axis) => places.every((cell) => Math.abs(view.spots[cell][axis] - point[axis]) < room));
  const { places = [], count } = view.tallies.filter(isSideCount).find(isBeside) ?? {};
  const having = (mark) => places.filter((cell) => markAt(view, history.values, cell) === mark);
  if (having(1).length === count) history.set(having(OPEN).map((cell) => [cell, 0]));
}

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

function gesture(board, history) {
  const { view } = board;
  let stroke, last;
  return {
    stops: cellStops(view, (cell) => `${describeCell(view, cell)}: ${describeMark(view, markAt(view, history.values, cell))}`),
    keys: view.tokens[1] === "1" ? { 0: markKey(view, history, 0), 1: markKey(view, history, 1) } : {},
    hover(point) {
      const cell = cellAt(view, point);
      return cell in view.fixed ? null : outline(view, cell);
    },
    press(point, value) {
      stroke = new (view.marks_both ? TurningStroke : Stroke)(view, history, value);
      stroke.over(cellAt(view, (last = point)));
      if (cellAt(view, point) < 0) closeLine(view, history, point);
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
