// Numbers that are the sizes of their areas. They are typed as digits are, and can be dragged into other cells.

import { svg } from "../dom.js";
import { beside, cellAt, ends, groupsOf, path } from "../geometry.js";
import { OPEN } from "../work.js";
import * as digits from "./digits.js";
import { slotsOf, wash } from "./slots.js";

class Painter extends digits.Painter {
  /** A border parts different numbers, and goes round an area that has its size. One that is too large is red. */
  shade() {
    const { board, view } = this;
    const shown = this.digits;
    const numbered = [...shown.keys()].filter((cell) => shown[cell] !== null);
    const areas = groupsOf(view, numbered, (cell, other) => shown[cell] === shown[other]);
    const whole = new Set(areas.filter((cells) => cells.length === shown[cells[0]]).flat());
    const isParted = (cell, other) =>
      other >= 0 && shown[other] !== shown[cell] && (shown[other] !== null || whole.has(cell));
    const edges = numbered.flatMap((cell) =>
      view.cell_edges[cell].filter((_, side) => isParted(cell, beside(view, cell)[side])),
    );
    this.borders ??= board.layers.marks.appendChild(svg("path", { class: "border", "stroke-width": 3 }));
    this.borders.setAttribute("d", [...new Set(edges)].map((edge) => `M${ends(view, edge)}`).join(""));
    const large = areas.filter((cells) => cells.length > shown[cells[0]]).flat();
    return [wash(view, "whole", [...whole]), wash(view, "repeated", large)];
  }
}

function gesture(board, history, painter, app) {
  const { view } = board;
  const typing = digits.gesture(board, history, painter, app, { fillsAll: true });
  // The number that a drag spreads: null while it rubs out, and undefined while it chooses cells.
  let [spread, last] = [];

  function write(cell) {
    if (cell < 0) return;
    app.input.stop = cell;
    if (cell in view.givens || painter.digits[cell] === spread) return;
    const kept = (slot) => (history.values[slot] === 1 ? OPEN : history.values[slot]);
    history.set(slotsOf(view, cell).map((slot, choice) => [slot, view.choices[choice] === spread ? 1 : kept(slot)]));
  }

  return {
    ...typing,
    press(point, value) {
      typing.press(point);
      const cell = cellAt(view, point);
      const number = app.input.tool === "pencil" ? undefined : (painter.digits[cell] ?? undefined);
      [spread, last] = [value ? number : null, point];
      if (!value) write(cell);
    },
    drag(point) {
      if (spread === undefined) return typing.drag(point);
      for (const step of path(last, point)) write(cellAt(view, step));
      last = point;
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}

export const kit = {
  Painter,
  gesture,
  finished: digits.finished,
  tools: { mark: "Number", pencil: "Pencil", cross: "Erase" },
  controls: {
    "Click, arrows": "Choose a cell",
    "Drag, Shift + arrows": "From a number, spread it; from an empty cell, choose several",
    Digits: "Write a number, or rub it out again",
    "Shift + digit": "Pencil it in",
    "Right button, Delete": "Rub out",
  },
};
