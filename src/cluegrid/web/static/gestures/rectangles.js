// Dragging rectangles on a board of squares. One is a border all round, with the edges inside ruled out.

import { svg } from "../dom.js";
import { cellAt, crossed, distance, edgeAt } from "../geometry.js";
import { OPEN } from "../work.js";
import { Stroke, cellStops, describeCell, outline } from "./slots.js";

export const tools = { mark: "Draw", cross: "Same rectangle" };
export const tip = "A cross on an edge is your note that the cells on its two sides are in the same rectangle.";
export const controls = {
  Drag: "Draw a rectangle from corner to corner",
  Click: "Remove a rectangle; on an edge, draw just that border",
  "Right button": "Click an edge, or drag from cell to cell, to mark the cells as in the same rectangle",
  "X, then an arrow": "Mark this cell and the next as in the same rectangle",
  "Shift + arrows": "Draw a rectangle; Space removes one",
};

const TINTS = 7;
const EDGE_REACH = 6;
// A click may slip this far, even into the next cell, and still be a click.
const SLIP = 12;

/** The rectangle that just holds these cells. */
function boxOf(view, held) {
  const [rows, cols] = [held.map((cell) => Math.floor(cell / view.cols)), held.map((cell) => cell % view.cols)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const [height, width] = [Math.max(...rows) - top + 1, Math.max(...cols) - left + 1];
  const cells = Array.from({ length: height * width }, (_, k) => (top + Math.floor(k / width)) * view.cols + left + (k % width));
  const [border, inside] = [new Set(), []];
  for (const edge of cells.flatMap((cell) => view.cell_edges[cell])) {
    if (border.delete(edge)) inside.push(edge);
    else border.add(edge);
  }
  const [[x, y], [right, bottom]] = [view.cell_points[cells[0]][0], view.cell_points[cells.at(-1)][2]].map((p) => view.points[p]);
  const clues = cells.map((cell) => view.clues[cell]).filter((clue) => clue !== null);
  const fits = clues.length === 1 && (clues[0] === "?" || clues[0] === cells.length);
  return { cells, border: [...border], inside, height, width, fits, frame: { x, y, width: right - x, height: bottom - y } };
}

/** The walled rectangles that were drawn as such, or that fit their clue. */
function closedBoxes(view, values) {
  const steps = [-view.cols, 1, view.cols, -1];
  const [seen, boxes] = [new Set(), []];
  for (const start of view.clues.keys()) {
    if (seen.has(start)) continue;
    const region = new Set([start]);
    for (const cell of region) {
      seen.add(cell);
      view.cell_edges[cell].forEach((edge, side) => (view.fixed[edge] ?? values[edge]) !== 1 && region.add(cell + steps[side]));
    }
    const box = boxOf(view, [...region]);
    if (box.cells.length !== region.size || box.inside.some((edge) => values[edge] === 1)) continue;
    box.drawn = box.inside.length ? box.inside.every((edge) => values[edge] === 0) : view.clues[start] !== null;
    if (box.drawn || box.fits) boxes.push(box);
  }
  return boxes;
}

/** Tints closed rectangles, in place of the crosses inside them. */
export class Painter {
  #washes = new Map();

  constructor(board, values) {
    Object.assign(this, { board, values });
    board.view.clues.forEach((clue, cell) => board.clue(cell, clue));
    board.sinkWashes();
    this.paint();
  }

  paint() {
    const { board, values } = this;
    const boxes = closedBoxes(board.view, values);
    const hidden = new Set(boxes.flatMap((box) => box.inside));
    const fitted = new Set(boxes.flatMap((box) => (box.fits ? box.cells : [])));
    values.forEach((value, edge) => board.mark(edge, hidden.has(edge) ? OPEN : value));
    for (const cell of board.clues.keys()) board.fade(cell, fitted.has(cell), false);
    this.#wash(new Map(boxes.map((box) => [`${box.cells[0]}-${box.cells.at(-1)}`, box])));
    this.progress = { done: boxes.filter((box) => box.fits).length, of: board.clues.size, what: "rectangles" };
    this.looksDone = fitted.size === board.view.cell_count;
  }

  /** A rectangle keeps its tint; a new one takes the next that no neighbour has. */
  #wash(boxes) {
    for (const [key, { element }] of this.#washes) {
      if (boxes.has(key)) continue;
      element.remove();
      this.#washes.delete(key);
    }
    for (const [key, box] of boxes) {
      if (this.#washes.has(key)) continue;
      const border = new Set(box.border);
      const taken = [...this.#washes.values()].filter((other) => other.border.some((edge) => border.has(edge))).map(({ tint }) => tint);
      const turn = Array.from({ length: TINTS }, (_, step) => (this.#washes.size + step) % TINTS);
      const tint = turn.find((candidate) => !taken.includes(candidate)) ?? turn[0];
      const { x, y, width, height } = box.frame;
      const inset = { x: x + 5, y: y + 5, width: width - 10, height: height - 10 };
      const element = svg("rect", box.fits ? { ...box.frame, class: `tint-${tint}` } : { ...inset, class: "misfit" });
      this.board.layers.washes.append(element);
      this.#washes.set(key, { element, tint, border: box.border });
    }
  }
}

function areaBadge(view, box) {
  const label = `${box.height} × ${box.width} = ${box.cells.length}${box.fits ? " ✓" : ""}`;
  const width = 7.4 * label.length + 8;
  const x = Math.min(view.width - width / 2, Math.max(width / 2, box.frame.x + box.frame.width / 2));
  const y = box.frame.y - 24;
  return svg("g", { class: "badge" },
    svg("rect", { x: x - width / 2, y, width, height: 20, rx: 10 }),
    svg("text", { x, y: y + 14.2, "font-size": 12 }, label));
}

export function gesture(board, history) {
  const { view } = board;
  const { values } = history;
  const play = (pairs) => history.play([...new Map(pairs)].filter(([edge]) => !(edge in view.fixed)));
  const all = (edges, value) => edges.map((edge) => [edge, value]);

  /** The changes that remove the rectangles over these cells, but spare their neighbours' borders. */
  function clearing(cells) {
    const covered = new Set(cells);
    const boxes = closedBoxes(view, values).filter((box) => box.drawn);
    const gone = boxes.filter((box) => box.cells.some((cell) => covered.has(cell)));
    const kept = new Set(boxes.filter((box) => !gone.includes(box)).flatMap((box) => box.border));
    return all(gone.flatMap((box) => [...box.inside, ...box.border]).filter((edge) => !kept.has(edge)), OPEN);
  }

  const drawing = (box) => [...clearing(box.cells), ...all(box.border, 1), ...all(box.inside, 0)];

  function click(point, cell, value) {
    const edge = edgeAt(view, point, value ? EDGE_REACH : 2 * EDGE_REACH);
    const removal = clearing([cell]);
    if (edge in view.fixed) return [];
    if (edge >= 0 && !(removal.length && values[edge] === 0)) {
      return [[edge, values[edge] === value ? OPEN : value]];
    }
    const box = boxOf(view, [cell]);
    if (!value) return [];
    return !removal.length && box.fits ? drawing(box) : removal;
  }

  let start, anchor, asked, box, stroke, last;
  const clearPreview = () => board.layers.preview.replaceChildren();

  /** Rule out each edge that the way to this point crosses. */
  function join(point) {
    for (const edge of crossed(view, last, point)) stroke.over(edge);
    last = point;
  }

  return {
    joins: true,
    stops: cellStops(view, (cell) => describeCell(view, cell)),
    hover: (point) => outline(view, cellAt(view, point)),
    press(point, value) {
      [start, last, anchor, asked, box] = [point, point, cellAt(view, point), value, null];
      stroke = new Stroke(view, history, 0);
    },
    drag(point) {
      if (anchor < 0 || (!box && !stroke.started && distance(start, point) < SLIP)) return;
      if (!asked) return join(point);
      const [low, high] = [view.spots[0], view.spots.at(-1)];
      const cell = cellAt(view, point.map((at, axis) => Math.min(high[axis], Math.max(low[axis], at))).slice(0, 2));
      if (cell === anchor && !box) return;
      box = boxOf(view, [anchor, cell]);
      board.layers.preview.replaceChildren(svg("rect", { ...box.frame, class: "span" }), areaBadge(view, box));
    },
    release() {
      clearPreview();
      if (stroke.started) history.commit();
      else if (box) play(drawing(box));
      else if (anchor >= 0) play(click(start, anchor, asked));
    },
    cancel() {
      clearPreview();
      history.abandon();
    },
  };
}
