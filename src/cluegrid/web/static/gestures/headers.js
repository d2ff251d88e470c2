// Flipping the rows and columns of a table by their headers. The rows come first among the lines.

import { svg } from "../dom.js";

export const tools = { mark: "Flip" };
export const controls = { Click: "Flip a row or a column by its arrow or its sum", "Arrows, Space": "Move along the headers, and flip" };

const GAP = 10;
const HEADER = 26;
const ARROW = "M-7 0H7M-3.5-3.5-7 0l3.5 3.5M3.5-3.5 7 0l-3.5 3.5";

const spelt = (number) => String(number).replace("-", "−");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0n);

function headerBoxes({ rows, cols, origin: [left, top], pitch: [width, height] }) {
  const box = (x, y, width, height) => ({ x, y, width, height, rx: 7 });
  return [
    ...Array.from({ length: rows }, (_, row) => box(left - HEADER - 7, top + row * height + 3, HEADER, height - 6)),
    ...Array.from({ length: cols }, (_, col) => box(left + col * width + 3, top - HEADER - 7, width - 6, HEADER)),
  ];
}

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export class Painter {
  constructor(board, flips) {
    const { view, layers } = board;
    const { origin: [left, top], pitch: [width, height] } = view;
    Object.assign(this, { view, flips });
    const entry = (right, row) => svg("text", { x: right - GAP, y: top + (row + 0.5) * height + 6 });
    const edge = view.width - 14;
    this.cells = view.values.map((line, row) => line.map((value, col) => ({
      value: BigInt(value),
      tile: svg("rect", { x: left + col * width, y: top + row * height, width, height, fill: "none" }),
      text: entry(left + (col + 1) * width, row),
    })));
    this.sums = [
      ...this.cells.map((_, row) => entry(edge, row)),
      ...this.cells[0].map((_, col) => entry(left + (col + 1) * width, view.rows)),
    ];
    this.total = entry(edge, view.rows);
    this.total.classList.add("total");
    this.headers = headerBoxes(view).map((box, line) => svg("g", { class: "header" },
      svg("rect", box),
      svg("path", { d: ARROW, transform: `translate(${middle(box)}) rotate(${line < view.rows ? 0 : 90})` })));
    layers.marks.append(...this.cells.flat().map(({ tile }) => tile), ...this.headers);
    layers.clues.append(svg("g", { class: "table clue" }, ...this.cells.flat().map(({ text }) => text), ...this.sums, this.total));
    this.paint();
  }

  paint() {
    const { flips, view } = this;
    const grid = this.cells.map((line, row) => line.map(({ value, tile, text }, col) => {
      const flipped = flips[row] !== flips[view.rows + col];
      const shown = flipped ? -value : value;
      tile.classList.toggle("flipped", flipped);
      if (text.textContent !== spelt(shown)) text.textContent = spelt(shown);
      return shown;
    }));
    const sums = [...grid.map(sum), ...grid[0].map((_, col) => sum(grid.map((line) => line[col])))];
    sums.forEach((total, line) => {
      this.sums[line].textContent = spelt(total);
      this.sums[line].setAttribute("class", total < 0n ? "negative" : "margin");
      this.headers[line].classList.toggle("on", flips[line] === 1);
    });
    this.total.textContent = spelt(sum(sums.slice(0, view.rows)));
    this.negatives = sums.filter((total) => total < 0n).length;
    this.progress = { done: sums.length - this.negatives, of: sums.length, what: "sums not negative" };
    this.looksDone = !this.negatives;
  }
}

export function gesture({ view }, history, painter) {
  const boxes = headerBoxes(view);
  /** Anywhere beside a line counts, its sum included, so that a finger need not hit the arrow. */
  function lineAt(point) {
    const [col, row] = point.map((at, axis) => Math.floor((at - view.origin[axis]) / view.pitch[axis]));
    const [inRows, inCols] = [row >= 0 && row < view.rows, col >= 0 && col < view.cols];
    if (inRows === inCols) return -1;
    return inRows ? row : view.rows + col;
  }
  const name = (line) => (line < view.rows ? `row ${line + 1}` : `column ${line - view.rows + 1}`);
  return {
    stops: boxes.map((box, line) => ({
      at: middle(box),
      shape: () => svg("rect", { x: box.x - 2, y: box.y - 2, width: box.width + 4, height: box.height + 4, rx: 9 }),
      describe: () => `${name(line)}${history.values[line] ? ", flipped" : ""}: sum ${painter.sums[line].textContent}`,
    })),
    hover: (point) => (lineAt(point) < 0 ? null : svg("rect", boxes[lineAt(point)])),
    press(point) {
      const line = lineAt(point);
      if (line >= 0) history.set([[line, 1 - history.values[line]]]);
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}
