// A loop along the edges of cells, and the colours that say which cells are inside it.

import { cellAt, distance, least, path } from "../geometry.js";
import { say } from "../messages.js";
import { cellOfSlot } from "../work.js";
import * as lines from "./lines.js";
import { markKey, TurningStroke } from "./paint.js";
import { CountingPainter, cellStops, describeCell, outline, wash } from "./slots.js";

const ROLES = ["outer", "inner"];
const WORDS = [": outside", ": inside", ""];
const NOT_ON_A_CELL = {
  tone: "doubt",
  title: "The cursor is not on a cell",
  text: "I and O colour cells. The arrow keys also stop between cells, so move on to the middle of one.",
};

class ColourPainter extends CountingPainter {
  draw(slots) {
    const { board, values } = this;
    const { view } = board;
    const edges = slots.filter((slot) => cellOfSlot(view, slot) < 0);
    super.draw(edges);
    if (edges.length === slots.length) return;
    const having = (colour) => [...view.spots.keys()].filter((cell) => values[view.keys.length + cell] === colour);
    board.sinkWashes();
    board.layers.washes.replaceChildren(...ROLES.map((role, colour) => wash(view, role, having(colour))));
  }
}

/** A pointer colours only when asked to, so that a tap that misses its line leaves no mark. Keys go by the cursor. */
function gesture(board, history, _, { input }) {
  const { view } = board;
  const drawing = lines.gesture(board, history);
  const slotOf = (cell) => (cell < 0 ? -1 : view.keys.length + cell);
  const cells = cellStops(view, (cell) => describeCell(view, cell) + WORDS[history.values[slotOf(cell)]]);
  const first = drawing.stops.length;
  const hasTool = () => input.tool === "pencil";
  const colours = (event) => hasTool() || event.shiftKey;
  const colourKey = (colour) => (stop) =>
    stop >= first ? markKey(view, history, colour)(slotOf(stop - first)) : say(NOT_ON_A_CELL);
  let [stroke, last] = [];
  return {
    ...drawing,
    stops: [...drawing.stops, ...cells],
    keys: { i: colourKey(1), o: colourKey(0) },
    track(point) {
      if (!hasTool()) return drawing.track(point);
      const cell = least(view.spots, (spot) => distance(spot, point));
      const touches = (other) =>
        other !== cell && view.cell_edges[other].some((edge) => view.cell_edges[cell].includes(edge));
      return [first + cell, [...view.spots.keys()].filter(touches).map((other) => first + other)];
    },
    hover: (point, event) => (colours(event) ? outline(view, cellAt(view, point)) : drawing.hover(point)),
    press(point, value, event) {
      const isColouring = event ? colours(event) : view.spots.includes(point);
      [stroke, last] = [isColouring && new TurningStroke(view, history, value), point];
      if (stroke) stroke.over(slotOf(cellAt(view, point)));
      else drawing.press(point, value);
    },
    drag(point) {
      if (!stroke) return drawing.drag(point);
      for (const step of view.spots.includes(point) ? [point] : path(last, point))
        stroke.over(slotOf(cellAt(view, step)));
      last = point;
    },
    release: () => (stroke ? history.commit() : drawing.release()),
  };
}

export const kit = {
  Painter: ColourPainter,
  gesture,
  tools: { ...lines.kit.tools, pencil: "Colour" },
  icons: { pencil: "halves" },
  controls: {
    ...lines.kit.controls,
    "Colour, or Shift":
      "Click or drag to make cells inside (blue), then outside (sand), then clear. The right button starts with outside",
    "I, O": "Colour the cell at the cursor as inside, outside",
  },
};
