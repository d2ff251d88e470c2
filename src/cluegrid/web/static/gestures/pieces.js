// Cutting the board into pieces of any shape, by drawing borders and by joining cells.

import { svg } from "../dom.js";
import { beside, between, cellAt, crossed, distance, edgeAt, ends, groupsOf, least } from "../geometry.js";
import { OPEN } from "../work.js";
import * as lines from "./lines.js";
import { cellStops, describeCell, describeMark, Stroke, wash } from "./slots.js";

const TINTS = 7;
const HALF_TILE = 16.5;
const SLIP = 10;

/** The edges that two of these cells share. */
function edgesWithin(view, cells) {
  const seen = new Set();
  return cells.flatMap((cell) => view.cell_edges[cell]).filter((edge) => seen.has(edge) || !seen.add(edge));
}

const groupsThrough = (view, values, passes) =>
  groupsOf(view, view.spots.keys(), (cell, _, side) => passes(values[view.cell_edges[cell][side]]));

/** Whether a half turn about the centre, which is the cells under it, leaves these cells where they were. */
function isSymmetric({ cols }, cells, centre) {
  const [inside, [first, last]] = [new Set(cells), [centre[0], centre.at(-1)]];
  const doesNotWrap = (cell) => ((first + last - cell) % cols) + (cell % cols) === (first % cols) + (last % cols);
  return cells.every((cell) => inside.has(first + last - cell) && doesNotWrap(cell));
}

/** The areas with a border all round and none inside that look finished: joined up, or symmetric about one centre. */
function walledAreas(view, values) {
  const centreOn = new Map(view.centres.flatMap((centre) => centre.map((cell) => [cell, centre])));
  const joined = new Map(groupsThrough(view, values, (mark) => mark === 0).map((cells) => [cells[0], cells.length]));
  return groupsThrough(view, values, (mark) => mark !== 1).filter((cells) => {
    if (cells.length === view.cell_count || edgesWithin(view, cells).some((edge) => values[edge] === 1)) return false;
    if (!centreOn.size) return joined.get(cells[0]) === cells.length;
    const held = new Set(cells.map((cell) => centreOn.get(cell)).filter(Boolean));
    return held.size === 1 && isSymmetric(view, cells, ...held);
  });
}

/** Each takes the next tint that no neighbour has. */
function tinted(view, areas) {
  const tints = new Map();
  return areas.map((cells) => {
    const taken = cells.flatMap((cell) => beside(view, cell)).map((cell) => tints.get(cell));
    const turn = Array.from({ length: TINTS }, (_, step) => (cells[0] + step) % TINTS);
    const tint = turn.find((each) => !taken.includes(each)) ?? turn[0];
    for (const cell of cells) tints.set(cell, tint);
    return wash(view, `tint-${tint}`, cells);
  });
}

/** A rounded box over each two cells that share a side. Filling them again hides the rims inside. */
function tile(view, cells, isRepeated) {
  const pairs = cells.flatMap((cell) =>
    beside(view, cell)
      .filter((at) => at > cell && cells.includes(at))
      .map((at) => [cell, at]),
  );
  const box = (pair, half) => {
    const [[x, y], [right, bottom]] = pair.map((cell) => view.spots[cell]);
    return svg("rect", {
      x: x - half,
      y: y - half,
      width: right - x + 2 * half,
      height: bottom - y + 2 * half,
      rx: half - 10,
    });
  };
  const boxes = (role, half) => svg("g", { class: role }, ...pairs.map((pair) => box(pair, half)));
  return svg(
    "g",
    { class: isRepeated ? "laid clash" : "laid" },
    boxes("rim", HALF_TILE + 1),
    boxes("face", HALF_TILE - 1),
  );
}

class Painter {
  counts = false;
  looksDone = true;

  constructor(board, values) {
    Object.assign(this, { board, values });
    for (const [cell, clue] of board.view.clues.entries()) board.clue(cell, clue);
    if (board.view.grouping !== "tiles") board.sinkWashes();
    this.paint();
  }

  /** A tint says all that the ties inside it would, and a tile shows its own borders. */
  paint() {
    const { board, values } = this;
    const { view } = board;
    const areTiles = view.grouping === "tiles";
    const pieces = areTiles
      ? groupsThrough(view, values, (mark) => mark === 0).filter(({ length }) => length > 1)
      : walledAreas(view, values);
    const inner = new Set(pieces.flatMap((cells) => edgesWithin(view, cells)));
    const rims = new Set(areTiles ? pieces.flat().flatMap((cell) => view.cell_edges[cell]) : []);
    const isHidden = (edge) => (inner.has(edge) ? values[edge] === 0 : rims.has(edge));
    for (const [edge, value] of values.entries()) board.mark(edge, isHidden(edge) ? OPEN : value);
    const joins = view.joined_once.map((edges) => edges.filter((edge) => values[edge] === 0));
    const repeated = new Set(joins.filter(({ length }) => length > 1).flat());
    const laid = (cells) =>
      tile(
        view,
        cells,
        edgesWithin(view, cells).some((edge) => repeated.has(edge)),
      );
    board.layers.washes.replaceChildren(...(areTiles ? pieces.map(laid) : tinted(view, pieces)));
    this.progress = { done: pieces.flat().length, of: view.cell_count, what: "cells placed" };
  }
}

/** Clicking an edge, or dragging across it. Where cells pair off, a new join replaces those that it overlaps. */
function joining({ view }, history) {
  const { values } = history;
  const edgeNear = (point) => edgeAt(view, point, 18);
  let [stroke, start, last] = [];

  function join(edge) {
    if (edge < 0 || edge in view.fixed || (view.paired && stroke.started)) return;
    stroke.over(edge);
    const round =
      view.paired && values[edge] === 0 ? view.cell_edges.filter((edges) => edges.includes(edge)).flat() : [];
    history.set(round.filter((other) => other !== edge && values[other] === 0).map((other) => [other, OPEN]));
  }

  return {
    hover(point) {
      const edge = edgeNear(point);
      const cells = [...view.spots.keys()].filter((cell) => view.cell_edges[cell].includes(edge));
      return cells.length === 2 ? wash(view, "", cells) : null;
    },
    press(point) {
      [stroke, start, last] = [new Stroke(view, history, 0), point, point];
    },
    drag(point) {
      if (!stroke.started && distance(start, point) < SLIP) return;
      for (const edge of crossed(view, last, point)) join(edge);
      last = point;
    },
    release() {
      const own = view.cell_edges[cellAt(view, start)]?.filter((edge) => values[edge] === 0) ?? [];
      // A click anywhere on a tile takes it up, unless it is right on an edge.
      if (!stroke.started) join(view.paired && own.length && edgeAt(view, start, 6) < 0 ? own[0] : edgeNear(start));
      history.commit();
    },
  };
}

/** Tiles are laid by joining, so there the two buttons change places. */
function gesture(board, history) {
  const { view } = board;
  const areTiles = view.grouping === "tiles";
  const [borders, joins] = [lines.gesture(board, history), joining(board, history)];
  const edgeStop = (edge) => ({
    at: between(...ends(view, edge), 0.5),
    describe: () => `${view.names[edge]}: ${describeMark(view, history.values[edge])}`,
  });
  const free = [...view.names.keys()].filter((edge) => !(edge in view.fixed));
  const amongCells = {
    stops: [...cellStops(view, (cell) => describeCell(view, cell)), ...free.map(edgeStop)],
    track(point) {
      const cell = least(view.spots, (spot) => distance(spot, point));
      return [cell, beside(view, cell).filter((other) => other >= 0)];
    },
  };
  let hand;
  return {
    ...borders,
    ...(areTiles && { ...amongCells, hover: joins.hover }),
    press(point, value) {
      hand = Boolean(value) === areTiles ? joins : borders;
      hand.press(point, 1);
    },
    drag: (point) => hand.drag(point),
    release: () => hand.release(),
  };
}

const TILES = {
  tools: { mark: "Join", cross: "Border" },
  icons: { mark: "tile", cross: "pen" },
  controls: {
    "Click or drag": "Join two cells, or part them again",
    "Right button": "Draw a border between them",
    "Arrows, Space, X": "Move, join, draw a border",
    "Shift + arrows": "Join this cell to the next",
  },
};

const AREAS = {
  tools: { mark: "Border", cross: "Join" },
  icons: { cross: "tile" },
  controls: {
    "Click or drag": "Draw borders, or rub them out again",
    "Right button": "Click an edge, or drag from cell to cell, to note that cells belong together",
    "Arrows, Space, X": "Move, draw a border, join",
    "Shift + arrows": "Draw as you go",
  },
};

export const kitFor = ({ grouping }) => ({ Painter, gesture, ...(grouping === "tiles" ? TILES : AREAS) });
