// Drawing ships, whose parts take their shape from the cells round them, and ticking off the fleet.

import { beside, groupsOf } from "../geometry.js";
import { OPEN } from "../work.js";
import { CountingPainter, markAt } from "./slots.js";

const ENDS = ["top", "right", "bottom", "left"];

/** An end is rounded once the water beyond it is known. `round` has the marks on the four sides. */
function partOf(round) {
  const side = round.findIndex((mark, at) => round.at(at - 2) === 1 && mark !== OPEN);
  if (side >= 0) return round[side] ? "middle" : ENDS[side];
  return round.includes(OPEN) ? "ship" : "single";
}

export class ShipPainter extends CountingPainter {
  draw(cells) {
    const { board, values } = this;
    const { view } = board;
    super.draw(cells);
    const mark = (cell) => (cell < 0 ? 0 : markAt(view, values, cell));
    // A line that has all its ship parts has water in the rest, whether or not that is marked.
    const full = this.tallies.all.filter(({ places, count }) => places.filter((at) => mark(at) === 1).length === count);
    const spent = new Set(full.flatMap(({ places }) => places));
    const round = (cell) => beside(view, cell).map((at) => (mark(at) === OPEN && spent.has(at) ? 0 : mark(at)));
    const parts = [...values.keys()].filter((cell) => mark(cell) === 1);
    for (const cell of parts) {
      const [drawn, part] = [board.marks.get(cell), partOf(round(cell))];
      if (!drawn || drawn.part === part) continue;
      const element = board.picture(view.pictures[part], cell);
      drawn.element.replaceWith(element);
      Object.assign(drawn, { element, part });
    }
    const shape = (cell) => (cell in view.fixed ? view.spoken[cell] : partOf(round(cell)));
    const isWhole = (ship) =>
      ship.length === 1 ? shape(ship[0]) === "single" : ship.filter((cell) => ENDS.includes(shape(cell))).length === 2;
    const whole = groupsOf(view, parts).filter(isWhole);
    tickOff(
      board,
      whole.map(({ length }) => length),
    );
  }
}

/** Fade one ship of the fleet for each of these lengths. */
function tickOff({ view, layers }, lengths) {
  const shapes = [...layers.base.querySelectorAll(".fleet > *")];
  for (const length of view.fleet) {
    const found = lengths.indexOf(length);
    if (found >= 0) lengths.splice(found, 1);
    for (const shape of shapes.splice(0, length)) shape.classList.toggle("ticked", found >= 0);
  }
}
