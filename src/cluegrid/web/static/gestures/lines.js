// Dragging lines from dot to dot or from centre to centre, or clicking single steps.

import { svg } from "../dom.js";
import { between, distance, edgeAt, ends, least, path } from "../geometry.js";
import { CountingPainter, Stroke, describeCell, describeMark } from "./slots.js";

export const kit = {
  Painter: CountingPainter,
  gesture: (board, history) => gesture(board, history),
  tools: { mark: "Line", cross: "Rule out" },
  controls: {
    "Click or drag": "Draw lines, or rub them out again",
    "Right button": "Rule lines out",
    "Arrows, Space, X": "Move, draw, rule out",
    "Shift + arrows": "Draw as you go",
  },
};

const CELL_WORDS = ["unshaded", "shaded", "open"];
const REACH = 14;
// As a share of an edge's length: how near a dot the pointer must come to have arrived.
const ARRIVED = 0.36;
// A line between centres has arrived once it is in the cell.
const ENTERED = 0.5;

/** A path can be drawn back along itself. tapped(dot, value) hears of a click that is on a dot and on no edge. */
export function gesture(board, history, { tapped } = {}) {
  const { links, spots } = board.view;
  const view = links ? { ...board.view, points: spots.map((spot) => spot.slice(0, 2)), edge_points: links } : board.view;
  const [arrived, still] = links ? [ENTERED, 9] : [ARRIVED, 3];
  const exits = view.points.map(() => []);
  view.edge_points.forEach(([first, second], edge) => {
    const near = arrived * distance(...ends(view, edge));
    exits[first].push({ edge, to: second, near });
    exits[second].push({ edge, to: first, near });
  });
  const isOn = (point, dot, share = 1) => exits[dot].every(({ near }) => distance(point, view.points[dot]) < near * share);
  const nearestDot = (point) => least(view.points, (dot) => distance(dot, point));

  let stroke, start, last, tips, trail;

  function follow(edge) {
    if (view.grouping === "paths" && trail.at(-1)?.[0] === edge && trail.at(-1).passed) return history.set([trail.pop()]);
    if (trail.at(-1)?.[0] !== edge) trail.push([edge, history.values[edge]]);
    stroke.over(edge);
  }

  return {
    stops: [
      ...view.points.map((at, cell) => ({ at, describe: () => links && describeCell(view, cell) + (tapped ? `: ${CELL_WORDS[history.values[links.length + cell]]}` : "") })),
      ...view.names.slice(0, view.edge_points.length).map((name, edge) => ({
        at: between(...ends(view, edge), 0.5),
        describe: () => `${name}: ${describeMark(view, history.values[edge])}`,
      })),
    ],
    track(point) {
      const dot = nearestDot(point);
      return [dot, exits[dot].map(({ to }) => to)];
    },
    hover(point) {
      const edge = edgeAt(view, point, REACH);
      return edge < 0 ? null : svg("polyline", { class: "edge", points: ends(view, edge) });
    },
    press(point, value) {
      stroke = new Stroke(view, history, value);
      [start, last, trail] = [point, point, []];
      const [dot, edge] = [nearestDot(point), edgeAt(view, point, REACH)];
      // On a dot, only the drag will tell which edge is meant.
      const undecided = edge < 0 || isOn(point, dot, 0.8);
      tips = undecided ? [dot] : view.edge_points[edge];
      if (!undecided) follow(edge);
    },
    drag(point) {
      for (const step of path(last, point)) {
        const exit = tips.flatMap((tip) => exits[tip]).find(({ to, near }) => distance(step, view.points[to]) < near);
        if (exit) {
          follow(exit.edge);
          if (trail.at(-1)?.[0] === exit.edge) trail.at(-1).passed = true;
          tips = [exit.to];
        } else if (tips.every((tip) => exits[tip].every(({ near }) => distance(step, view.points[tip]) > near / arrived))) {
          // The pointer cut a corner and left the line behind, so pick it up at the next dot.
          const dot = nearestDot(step);
          if (isOn(step, dot)) tips = [dot];
        }
      }
      last = point;
    },
    release() {
      const isClick = !trail.length && !stroke.started && distance(start, last) < REACH * 2;
      if (isClick && tapped) tapped(tips[0], stroke.asked);
      else if (isClick && distance(last, view.points[tips[0]]) > still) stroke.over(edgeAt(view, last, REACH));
      history.commit();
    },
    cancel: () => history.abandon(),
  };
}
