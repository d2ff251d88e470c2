// Building bridges between islands. A link has one slot for each number of bridges, from none up.
//
// A player who draws one bridge may yet add another, so a drawn number rules out only the smaller ones.

import { svg } from "../dom.js";
import { between, distance, edgeAt, least } from "../geometry.js";
import { OPEN } from "../work.js";
import { describeCell, slotsOf } from "./slots.js";
import { Tallies } from "./tallies.js";

export const tools = { mark: "Bridge", cross: "No more" };
export const controls = {
  "Drag from an island": "Add a bridge; past the most, clear them",
  "Click between islands": "The same",
  "Right button": "Say that there are no more bridges here",
  "Arrows, Space, X": "Move, add a bridge, no more",
  "Shift + arrows": "Add a bridge from this island",
};

const GAP = 9;
const SHORE = 17;
const REACH = 18;

const endsOf = (view, link) => view.links[link].map((cell) => view.spots[cell].slice(0, 2));

/** The fewest and the most bridges that the marks leave to a link. */
function boundsOf(view, values, link) {
  const marks = slotsOf(view, link).map((slot) => values[slot]);
  if (marks.includes(1)) return [marks.indexOf(1), marks.indexOf(1)];
  return [Math.max(0, marks.indexOf(OPEN)), Math.max(0, marks.lastIndexOf(OPEN))];
}

export class Painter {
  #drawn = new Map();

  constructor(board, values) {
    Object.assign(this, { board, values, view: board.view });
    for (const [cell, clue] of this.view.clues.entries()) board.clue(cell, clue);
    this.tallies = new Tallies(board, (link) => boundsOf(this.view, values, link)[0]);
    this.counts = this.tallies.all.length > 0;
    this.paint([...values.keys()]);
  }

  get looksDone() {
    return !this.tallies.unmet;
  }

  get progress() {
    const of = this.tallies.all.length;
    return { done: of - this.tallies.unmet, of, what: "islands met" };
  }

  paint(slots) {
    const links = [...new Set(slots.map((slot) => Math.floor(slot / this.view.choices.length)))];
    for (const link of links) {
      this.#drawn.get(link)?.remove();
      const shapes = this.#shapes(link);
      if (!shapes.length) continue;
      const [from, to] = endsOf(this.view, link);
      const transform = `translate(${from}) rotate(${from[1] === to[1] ? 0 : 90})`;
      this.#drawn.set(link, svg("g", { transform }, ...shapes));
      this.board.layers.marks.append(this.#drawn.get(link));
    }
    this.tallies.update(links);
  }

  /** Along the x axis. A bar across says that the link takes no more, or no more than one. */
  #shapes(link) {
    const { view } = this;
    const [fewest, most] = boundsOf(view, this.values, link);
    const [from, to] = endsOf(view, link);
    const [length, middle, gap] = [distance(from, to), distance(from, view.middles[link]), Math.min(GAP, 22 / fewest)];
    const line = (_, index) => svg("path", { class: "bridge", d: `M0 ${(index - (fewest - 1) / 2) * gap}h${length}` });
    const shapes = Array.from({ length: fewest }, line);
    if (most === 0) return [svg("path", { class: "cross", d: `M${middle - 3} -3l6 6m0 -6l-6 6` })];
    if (most === view.choices.at(-1)) return shapes;
    if (most === fewest) return [...shapes, svg("path", { class: "cross", d: `M${middle} -6v12` })];
    const upright = `translate(${middle} -9) rotate(${from[1] === to[1] ? 0 : -90})`;
    return [...shapes, svg("text", { class: "candidate", y: 3.5, "font-size": 10, transform: upright }, `≤${most}`)];
  }
}

export function gesture({ view }, history) {
  const { values } = history;
  const graph = { points: view.spots, edge_points: view.links };
  const islands = [...new Set(view.links.flat())].sort((a, b) => a - b);
  const exits = (island) =>
    view.links.flatMap((ends, link) => (ends.includes(island) ? [{ link, to: ends[0] + ends[1] - island }] : []));
  const islandAt = (point) => islands.find((cell) => distance(point, view.spots[cell]) < SHORE);
  const built = (link) => boundsOf(view, values, link)[0];

  /** Where two links cross, one that has a bridge is the one meant. */
  function linkAt(point) {
    const standing = [...view.links.keys()].filter(built);
    const found = edgeAt({ ...graph, edge_points: standing.map((link) => view.links[link]) }, point, REACH / 2);
    return standing[found] ?? edgeAt(graph, point, REACH);
  }

  function linkToward(island, point) {
    const from = view.spots[island];
    const along = ({ to }) =>
      [0, 1].reduce((sum, axis) => sum + (view.spots[to][axis] - from[axis]) * (point[axis] - from[axis]), 0) /
      (distance(from, view.spots[to]) * distance(from, point));
    return exits(island).find((exit) => along(exit) > 0.75);
  }

  function mark(link, adding) {
    const slots = slotsOf(view, link);
    const [fewest, top] = [built(link), slots.length - 1];
    const closed = values[slots[fewest]] === 1;
    const number = adding ? (fewest + 1) % slots.length : fewest;
    const exact = number === top || (!adding && !closed);
    const markOf = (choice) => (exact ? (choice === number ? 1 : OPEN) : choice < number ? 0 : OPEN);
    history.set(slots.map((slot, choice) => [slot, markOf(choice)]));
  }

  let [adding, tip, going] = [true, undefined, null];
  return {
    stops: [
      ...islands.map((cell) => ({
        at: view.spots[cell],
        shape: () => svg("circle", { cx: view.spots[cell][0], cy: view.spots[cell][1], r: 19 }),
        describe: () => describeCell(view, cell),
      })),
      ...view.middles.map((at, link) => ({ at, describe: () => `${view.names[link]}: ${built(link) || "no bridge"}` })),
    ],
    track(point) {
      const stop = least(islands, (cell) => distance(point, view.spots[cell]));
      return [stop, exits(islands[stop]).map(({ to }) => islands.indexOf(to))];
    },
    hover(point) {
      const link = islandAt(point) === undefined ? linkAt(point) : -1;
      if (link < 0) return null;
      const [from, to] = endsOf(view, link);
      const share = SHORE / distance(from, to);
      return svg("polyline", { class: "edge", points: [between(from, to, share), between(to, from, share)] });
    },
    press(point, value) {
      [adding, tip, going] = [value === 1, islandAt(point), null];
      if (tip === undefined && linkAt(point) >= 0) mark(linkAt(point), adding);
    },
    drag(point) {
      if (tip === undefined) return;
      if (!going && distance(point, view.spots[tip]) > SHORE + 5) {
        going = linkToward(tip, point);
        if (going) mark(going.link, adding);
      }
      // Only from the very middle of the next island does a drag go on, so that overshooting builds nothing.
      if (going && distance(point, view.spots[going.to]) < 1) [tip, going] = [going.to, null];
    },
    release: () => history.commit(),
    cancel: () => history.abandon(),
  };
}
