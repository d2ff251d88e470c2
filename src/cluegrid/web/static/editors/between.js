// Editing what stands between cells: clues on their corners, signs and clues on their sides, and dots.

import { svg } from "../dom.js";
import { between, cellAt, distance, least } from "../geometry.js";
import { same } from "../history.js";
import { Typist } from "./typing.js";

const nameOf = ([row, col]) => `r${row + 1}c${col + 1}`;
const span = (at) => (at % 1 ? `${Math.ceil(at)} and ${Math.ceil(at) + 1}` : at + 1);

/** Where a row and a column fall, which may be halves. */
export function spotOf({ points, cols }, [row, col]) {
  const [[x, y], [right, bottom]] = [points[0], points[cols + 2]];
  return [x + (col + 0.5) * (right - x), y + (row + 0.5) * (bottom - y)];
}

/** A cursor on these rows and columns. picked(place, value) hears of each click, once it cannot become a pinch. */
function picking({ board, input }, keys, describe, picked) {
  const ring = ([cx, cy]) => svg("circle", { cx, cy, r: 12 });
  let [stops, stopsOf, pressed] = [];
  const gesture = {
    keepsCursor: true,
    get stops() {
      if (stopsOf === board.view) return stops;
      stopsOf = board.view;
      const spots = keys.map((key) => spotOf(board.view, key));
      stops = spots.map((at, place) => ({ at, shape: () => ring(at), describe: () => describe(place) }));
      return stops;
    },
    hover(point) {
      const nearest = gesture.stops[least(gesture.stops, ({ at }) => distance(at, point))];
      return nearest && ring(nearest.at);
    },
    press(_, value) {
      pressed = [input.stop, value];
    },
    release: () => keys.length && picked(...pressed),
  };
  return gesture;
}

/** Types at the cursor, in a layer that has a place for each of its stops. */
const typistOf = ({ input, draft: { history } }, { values, start }) =>
  new Typist(values, history, () => ({
    place: input.stop,
    value: history.values[start + input.stop],
    changes: (value) => [[start + input.stop, value]],
  }));

export function points(app, layer) {
  const { history, view } = app.draft;
  const at = (point) => history.values[layer.start + point];
  const keys = view.points.map((_, point) => [
    Math.floor(point / (view.cols + 1)) - 0.5,
    (point % (view.cols + 1)) - 0.5,
  ]);
  const typist = typistOf(app, layer);
  const describe = (point) =>
    `corner ${keys[point].map((each) => each + 1.5).join(", ")}${at(point) === null ? "" : `, clue ${at(point)}`}`;
  const gesture = picking(app, keys, describe, (_, value) => (value ? typist.reset() : typist.type("Delete")));
  return {
    gesture,
    typist,
    tools: { mark: "Choose", cross: "Erase" },
    how: "Choose a corner and type its clue.",
    controls: { "Click, arrows": "Choose a corner", "Right button": "Erase a clue" },
  };
}

export function edges(app, layer) {
  const { history } = app.draft;
  const { pairs, start, values } = layer;
  const at = (place) => history.values[start + place];
  const typist = typistOf(app, layer);
  // Where a number can be typed, a click must only choose its place.
  const turns = values.most === undefined ? values.symbols.map(({ value }) => value) : [];
  const describe = (place) => `${at(place) ?? "no clue"} between ${pairs[place].map(nameOf).join(" and ")}`;
  function picked(place, value) {
    typist.reset();
    if (!value || turns.length) history.play([[start + place, (value && turns[turns.indexOf(at(place)) + 1]) || null]]);
  }
  const keys = pairs.map((pair) => between(...pair, 0.5));
  return {
    gesture: picking(app, keys, describe, picked),
    typist,
    tools: { mark: turns.length ? "Clue" : "Choose", cross: "Erase" },
    how: `Click between two cells ${turns.length ? "to give each clue in turn" : "and type the clue"}.`,
    controls: { Click: turns.length ? "Give the next clue" : "Choose a side", "Right button": "Erase a clue" },
  };
}

export function signs(app, layer) {
  const { board, draft } = app;
  const { history } = draft;
  const { spellings, start } = layer;
  const at = (place) => history.values[start + place];
  const describe = (place) =>
    at(place)
      ? at(place).map(nameOf).join(" is less than ")
      : `no sign between ${spellings[place][0].map(nameOf).join(" and ")}`;
  const keyAt = (point, cell = cellAt(board.view, point)) => [
    Math.floor(cell / board.view.cols),
    cell % board.view.cols,
  ];
  const point = (way) => (place) => history.play([[start + place, spellings[place][way]]]);
  let [first, last] = [];

  const gesture = picking(
    app,
    spellings.map(([pair]) => between(...pair, 0.5)),
    describe,
    (place, value) => {
      const next = value && spellings[place][spellings[place].findIndex((way) => same(way, at(place))) + 1];
      history.play([[start + place, next || null]]);
    },
  );
  const click = { press: gesture.press, release: gesture.release };
  Object.assign(gesture, {
    keys: { "<": point(0), "^": point(0), ">": point(1), v: point(1) },
    press(where, value) {
      [first, last] = [where, where];
      click.press(where, value);
    },
    drag(where) {
      last = where;
    },
    release() {
      const pair = distance(first, last) > 24 && [keyAt(last), keyAt(first)];
      const dragged = spellings.findIndex((ways) => ways.some((way) => same(way, pair)));
      if (dragged >= 0) history.play([[start + dragged, pair]]);
      else if (!pair) click.release();
    },
  });
  return {
    gesture,
    tools: { mark: "Sign", cross: "Erase" },
    how: "Click between two cells to give each sign in turn, or drag from the larger cell to the smaller.",
    controls: { "Click, Space": "Turn the sign", "<, >, ^, V": "Point it that way", "Right button, X": "Erase it" },
  };
}

export function centres(app, layer) {
  const { history } = app.draft;
  const keys = layer.spellings.map(([key]) => key);
  const has = (place) => history.values[layer.start + place] !== null;
  const overlap = (a, b) =>
    [0, 1].every((axis) => Math.floor(a[axis]) <= Math.ceil(b[axis]) && Math.floor(b[axis]) <= Math.ceil(a[axis]));
  const describe = (place) =>
    `row ${span(keys[place][0])}, column ${span(keys[place][1])}: ${has(place) ? "a dot" : "no dot"}`;

  /** Two dots cannot lie on one cell, so a new one replaces those that would. */
  function toggle(place, value) {
    if (!value || has(place)) return history.play([[layer.start + place, null]]);
    const ousted = [...keys.keys()].filter((other) => overlap(keys[place], keys[other]));
    history.play(ousted.map((other) => [layer.start + other, other === place ? keys[place] : null]));
  }

  return {
    gesture: picking(app, keys, describe, toggle),
    tools: { mark: "Dot", cross: "Erase" },
    icons: { mark: "ring" },
    how: "Click the middle of a cell, a side or a corner to put a dot there, or to take it away.",
    controls: { "Click, Space": "Put a dot, or take it away", Arrows: "Move by half a cell" },
  };
}
