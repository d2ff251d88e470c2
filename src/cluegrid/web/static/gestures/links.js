// Lines between the centres of cells: plain ones, paths that take a colour, and those that share the board with shading.

import { beside, cellAt, distance, groupsOf, path } from "../geometry.js";
import * as lines from "./lines.js";
import { TurningStroke } from "./paint.js";
import { CountingPainter, outline, Stroke } from "./slots.js";

// Within this of a cell's centre, a click is on the cell and not on a link.
const MIDDLE = 16;

/** Each path takes the colour of its clue, unless it leads to two different ones. */
class PathPainter extends CountingPainter {
  draw(slots) {
    super.draw(slots);
    const { view, marks } = this.board;
    const drawn = [...view.links.keys()].filter((link) => this.values[link] === 1);
    const steps = new Set(drawn.map((link) => String(view.links[link])));
    const joined = (cell, other) => steps.has(String([Math.min(cell, other), Math.max(cell, other)]));
    const roles = new Map();
    this.pairs = 0;
    for (const cells of groupsOf(
      view,
      drawn.flatMap((link) => view.links[link]),
      joined,
    )) {
      const ends = cells.filter((cell) => cell in view.colours);
      const kinds = new Set(ends.map((cell) => view.clues[cell])).size;
      const forks = cells.some(
        (cell) => beside(view, cell).filter((at) => joined(cell, at)).length > (cell in view.colours ? 1 : 2),
      );
      const role = kinds > 1 || forks ? "path astray" : kinds ? `path path-${view.colours[ends[0]]}` : "path";
      for (const cell of cells) roles.set(cell, role);
      this.pairs += Number(kinds === 1 && ends.length === 2 && !forks);
    }
    for (const link of drawn) marks.get(link).element.setAttribute("class", roles.get(view.links[link][0]));
  }

  get counts() {
    return true;
  }

  get finished() {
    return "Every pair is joined";
  }

  get progress() {
    const { colours, clues } = this.board.view;
    return {
      done: this.pairs,
      of: new Set(Object.keys(colours).map((cell) => clues[cell])).size,
      what: "pairs joined",
    };
  }

  get looksDone() {
    return this.pairs >= this.progress.of;
  }
}

/** A click in the middle of a cell shades it. From there, the right button or the Dot tool paints dots. */
function withShading(board, history) {
  const { view } = board;
  const slotOf = (cell) => (cell < 0 ? -1 : view.links.length + cell);
  const drawing = lines.gesture(board, history, {
    tapped: (cell) => new TurningStroke(view, history, 1).over(slotOf(cell)),
  });
  const middleAt = (point, cell = cellAt(view, point)) =>
    cell >= 0 && distance(point, view.spots[cell]) < MIDDLE ? cell : -1;
  let [dots, last] = [];
  return {
    ...drawing,
    hover: (point) => outline(view, middleAt(point)) ?? drawing.hover(point),
    press(point, value) {
      [dots, last] = [!value && middleAt(point) >= 0 && new Stroke(view, history, 0), point];
      if (dots) dots.over(slotOf(middleAt(point)));
      else drawing.press(point, value);
    },
    drag(point) {
      if (!dots) return drawing.drag(point);
      for (const step of path(last, point)) dots.over(slotOf(cellAt(view, step)));
      last = point;
    },
    release: () => (dots ? history.commit() : drawing.release()),
  };
}

const SHADED = {
  ...lines.kit,
  gesture: withShading,
  tools: { mark: "Line or shade", cross: "Dot or cross" },
  icons: { cross: "dot" },
  controls: {
    Drag: "Draw lines, or rub them out again",
    "Click a cell": "Shade it, then dot it, then clear it",
    "Right button": "Dot cells, or cross out a step between two",
    "Arrows, Space, X": "Move, shade or draw, dot or cross out",
    "Shift + arrows": "Draw as you go",
  },
};

const PATHS = {
  ...lines.kit,
  Painter: PathPainter,
  controls: { ...lines.kit.controls, "Drag back": "Take back the end of the path" },
};

export const kitFor = ({ keys, links, grouping }) =>
  keys.length > links.length ? SHADED : grouping === "paths" ? PATHS : lines.kit;
