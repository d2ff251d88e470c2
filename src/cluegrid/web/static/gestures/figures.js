// Putting a diagonal or a triangle in each cell.

import { svg } from "../dom.js";
import { cellAt, corners, distance, path } from "../geometry.js";
import { OPEN } from "../work.js";
import { markKey, TurningStroke } from "./paint.js";
import { CountingPainter, cellStops, describeCell, describeMark, outline, slotsOf } from "./slots.js";
import { Tallies } from "./tallies.js";

// How far a drag must go through a cell, both across and down, to be a diagonal.
const SLANT = 14;
const SLIP = 8;
const CORNERS = ["nw", "ne", "se", "sw"];

function diagonals({ view }, history) {
  let [start, last, entry, isDrawing] = [];
  return {
    stops: cellStops(
      view,
      (cell) => `${view.cell_names[cell]}: ${describeMark(view, history.values[cell])}${pointsRound(view, cell)}`,
    ),
    keys: { "\\": markKey(view, history, 0), "/": markKey(view, history, 1) },
    hover: (point) => outline(view, cellAt(view, point)),
    press(point, value) {
      [start, last, isDrawing] = [point, point, false];
      entry = { cell: cellAt(view, point), at: point };
      new TurningStroke(view, history, 1 - value).over(entry.cell);
    },
    drag(point) {
      for (const step of distance(start, point) > SLIP || isDrawing ? path(last, point) : []) {
        const cell = cellAt(view, step);
        if (cell !== entry.cell) entry = { cell, at: step };
        const [dx, dy] = [0, 1].map((axis) => step[axis] - entry.at[axis]);
        last = step;
        if (cell < 0 || Math.min(Math.abs(dx), Math.abs(dy)) < SLANT) continue;
        if (!isDrawing) history.abandon(); // It was not a click after all.
        isDrawing = true;
        history.set([[cell, Number(dx * dy < 0)]]);
      }
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}

const pointsRound = (view, cell) =>
  view.cell_points[cell]
    .map((point, at) => (point in view.point_clues ? `, clue ${view.point_clues[point]} at ${CORNERS[at]}` : ""))
    .join("");

/** Null for a dot, and undefined for a cell that has no mark. */
const figureAt = (view, values, cell) => view.choices[slotsOf(view, cell).findIndex((slot) => values[slot] === 1)];

class TrianglePainter {
  #drawn = new Map();
  counts = false;
  looksDone = true;

  constructor(board, values) {
    Object.assign(this, { board, values, view: board.view });
    for (const [cell, clue] of this.view.clues.entries()) board.clue(cell, clue);
    this.tallies = new Tallies(board, (cell) => Number(Boolean(figureAt(this.view, values, cell))));
    this.paint([...values.keys()]);
  }

  get progress() {
    const free = [...this.view.spots.keys()].filter((cell) => !(cell in this.view.givens));
    const marked = free.filter((cell) => figureAt(this.view, this.values, cell) !== undefined);
    return { done: marked.length, of: free.length, what: "cells marked" };
  }

  /** Once a hint has ruled some figures out of a cell, those that are left show small. */
  paint(slots) {
    const { board, view, values } = this;
    const cells = [...new Set(slots.map((slot) => Math.floor(slot / view.choices.length)))];
    for (const cell of cells) {
      this.#drawn.get(cell)?.remove();
      const [figure, marks] = [figureAt(view, values, cell), slotsOf(view, cell).map((slot) => values[slot])];
      if (cell in view.givens || marks.every((mark) => mark === OPEN)) continue;
      const left = view.small_pictures.filter((_, choice) => marks[choice] !== 0).join("");
      this.#drawn.set(cell, board.picture(figure === undefined ? left : view.pictures[figure ?? "empty"], cell));
      board.layers.washes.append(this.#drawn.get(cell));
    }
    this.tallies.update(cells);
  }
}

function triangles({ view }, history) {
  const { values } = history;
  const isFree = (cell) => cell >= 0 && !(cell in view.givens);
  const at = (cell) => figureAt(view, values, cell);
  const cornerOf = (cell, [x, y]) => (y < view.spots[cell][1] ? "n" : "s") + (x < view.spots[cell][0] ? "w" : "e");

  /** What hints have ruled out stays so, unless the cell has nothing else to clear. */
  function put(cell, figure) {
    const keeps = (slot) => values[slot] === 0 && (figure !== undefined || at(cell) !== undefined);
    const markOf = (slot, choice) => (view.choices[choice] === figure ? 1 : keeps(slot) ? 0 : OPEN);
    if (isFree(cell)) history.set(slotsOf(view, cell).map((slot, choice) => [slot, markOf(slot, choice)]));
  }
  const key = (next) => (cell) => {
    put(cell, next(at(cell)));
    history.commit();
  };
  const toggle = (figure) => key((old) => (old === figure ? undefined : figure));
  const turns = [...CORNERS, null, undefined];
  const turn = key((old) => turns[(turns.indexOf(old) + 1) % turns.length]);
  const clear = key(() => undefined);
  const describe = (cell) =>
    describeCell(view, cell) +
    (isFree(cell) ? `: ${at(cell) === null ? "empty" : at(cell) ? `triangle ${at(cell)}` : "open"}` : "");

  let [first, start, last, dot] = [];
  return {
    stops: cellStops(view, describe),
    keys: {
      ...Object.fromEntries([..."qwsa"].map((letter, corner) => [letter, toggle(CORNERS[corner])])),
      ...{ " ": turn, Enter: turn, Delete: clear, Backspace: clear },
    },
    hover(point) {
      const cell = cellAt(view, point);
      if (!isFree(cell)) return null;
      const opposite = (CORNERS.indexOf(cornerOf(cell, point)) + 2) % 4;
      return svg("polygon", { points: corners(view, cell).toSpliced(opposite, 1) });
    },
    press(point, value) {
      [first, start, last] = [cellAt(view, point), point, point];
      const asked = value && first >= 0 ? cornerOf(first, point) : null;
      const figure = first >= 0 && at(first) === asked ? undefined : asked;
      dot = value ? null : { figure };
      put(first, figure);
    },
    drag(point) {
      if (dot) {
        const cells = [...path(last, point)].map((step) => cellAt(view, step));
        for (const cell of cells.filter((each) => isFree(each) && !at(each) && at(each) !== dot.figure))
          put(cell, dot.figure);
      } else if (first >= 0 && distance(start, point) > SLIP) put(first, cornerOf(first, point));
      last = point;
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}

const DIAGONALS = {
  Painter: CountingPainter,
  gesture: diagonals,
  tools: { mark: "Falling", cross: "Rising" },
  icons: { mark: "falling", cross: "rising" },
  controls: {
    Click: "One diagonal, then the other, then none",
    "Right button": "The same, the other way round",
    Drag: "Draw diagonals from corner to corner",
    "Arrows, Space": "Move, turn the diagonal",
    "\\ and /": "Draw that diagonal",
  },
};

const TRIANGLES = {
  Painter: TrianglePainter,
  gesture: triangles,
  tools: { mark: "Triangle", cross: "Dot" },
  icons: { mark: "triangle", cross: "dot" },
  controls: {
    "Click or drag": "Fill the corner that you click or drag to, or clear it again",
    "Right button": "Dot cells that take no triangle",
    "Q, W, A, S": "Fill the corner that lies as the key does",
    "Arrows, Space, X": "Move, take the next triangle, dot",
  },
};

export const kitFor = (view) => (view.choices ? TRIANGLES : DIAGONALS);
