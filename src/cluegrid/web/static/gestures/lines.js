// Dragging lines from dot to dot or from centre to centre, or clicking single steps.

import { svg } from "../dom.js";
import { between, distance, edgeAt, ends, least, path } from "../geometry.js";
import { CountingPainter, Stroke, describeCell, describeMark } from "./slots.js";

export const Painter = CountingPainter;
export const tools = { mark: "Line", cross: "Rule out" };
export const controls = {
  "Click or drag": "Draw lines, or rub them out again",
  "Right button": "Rule lines out",
  "Arrows, Space, X": "Move, draw, rule out",
  "Shift + arrows": "Draw as you go",
};

const REACH = 14;
// As a share of an edge's length: how near a dot the pointer must come to have arrived.
const ARRIVED = 0.36;
// A line between centres has arrived once it is in the cell.
const ENTERED = 0.5;

export function gesture(board, history) {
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

  let stroke, start, last, tips;
  return {
    stops: [
      ...view.points.map((at, cell) => ({ at, describe: () => links && describeCell(view, cell) })),
      ...view.names.map((name, edge) => ({
        at: between(...ends(view, edge), 0.5),
        describe: () => `${name}: ${describeMark(view, history.values[edge])}`,
      })),
      ...(links ? [] : spots).map((at, cell) => ({ at, describe: () => describeCell(view, cell) })),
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
      start = last = point;
      const [dot, edge] = [nearestDot(point), edgeAt(view, point, REACH)];
      // On a dot, only the drag will tell which edge is meant.
      const undecided = edge < 0 || isOn(point, dot, 0.8);
      tips = undecided ? [dot] : view.edge_points[edge];
      if (!undecided) stroke.over(edge);
    },
    drag(point) {
      for (const step of path(last, point)) {
        const exit = tips.flatMap((tip) => exits[tip]).find(({ to, near }) => distance(step, view.points[to]) < near);
        if (exit) {
          stroke.over(exit.edge);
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
      if (!stroke.started && distance(last, view.points[tips[0]]) > still && distance(start, last) < REACH * 2) {
        stroke.over(edgeAt(view, last, REACH));
      }
      history.commit();
    },
    cancel: () => history.abandon(),
  };
}
