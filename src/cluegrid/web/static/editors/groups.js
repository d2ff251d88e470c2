// Drawing regions and cages.

import { svg } from "../dom.js";
import { groupsOf } from "../geometry.js";
import { wash } from "../gestures/slots.js";
import { sweep } from "./sweep.js";
import { Typist } from "./typing.js";

const SIGNS = { "-": "−", "*": "×", "/": "÷" };
const ALSO_TYPED = { "-": ["−", "–"], "*": ["x", "×", "·"], "/": ["÷", ":"] };
const CONTROLS = { "Shift + arrows": "Drag", "Right button": "Take cells out" };

const cellsOf = (labels, label) => labels.flatMap((each, cell) => (each === label ? [cell] : []));
const unused = (labels) => labels.reduce((most, label) => Math.max(most, label ?? -1), -1) + 1;

/** Gives a label of its own to each further piece of these groups. */
function parted(view, labels, groups) {
  for (const label of groups) {
    for (const piece of label === null ? [] : groupsOf(view, cellsOf(labels, label)).slice(1)) {
      const fresh = unused(labels);
      for (const cell of piece) labels[cell] = fresh;
    }
  }
  return labels;
}

/** The labels after a drag: its cells are a new group, or join the first one's, or leave theirs. */
function redrawn(view, labels, swept, tool) {
  const label = tool === "cross" ? null : ((tool === "pencil" ? labels[swept[0]] : null) ?? unused(labels));
  const cut = new Set(swept.map((cell) => labels[cell]).filter((each) => each !== label));
  const inside = new Set(swept);
  return parted(
    view,
    labels.map((old, cell) => (inside.has(cell) ? label : old)),
    cut,
  );
}

export function regions(app, layer) {
  const { board, draft } = app;

  /** A record without regions has the usual ones, which the first drag starts from. */
  function labels() {
    const own = draft.valuesIn(layer);
    if (own.some((label) => label !== null)) return own;
    own.fill(0);
    for (const [label, cells] of (board.view.regions ?? []).entries()) for (const cell of cells) own[cell] = label;
    return own;
  }

  const describe = (cell) =>
    `${board.view.cell_names[cell]}, in a region of ${cellsOf(labels(), labels()[cell]).length}`;
  const gesture = sweep(app, describe, (swept, tool) => {
    const after = redrawn(board.view, labels(), swept, tool === "cross" && !layer.holes ? "pencil" : tool);
    draft.history.play(after.map((label, cell) => [layer.start + cell, label]));
  });
  /** Each region is tinted, and shows its size. */
  gesture.moved = () => {
    const groups = Map.groupBy(labels().entries(), ([, label]) => label);
    groups.delete(null);
    board.layers.washes.replaceChildren(
      ...[...groups].flatMap(([label, members]) => {
        const [x, y] = board.view.spots[members[0][0]];
        const size = svg("text", { class: "candidate", x: x + 11, y: y + 16, "font-size": 9 }, String(members.length));
        return [
          wash(
            board.view,
            `tinted tint-${label % 7}`,
            members.map(([cell]) => cell),
          ),
          size,
        ];
      }),
    );
  };

  return {
    gesture,
    tools: { mark: "New region", pencil: "Extend", ...(layer.holes && { cross: "Hole" }) },
    icons: { pencil: "extend" },
    how: "Drag through cells to make a region. With Extend, drag outwards from a region to make it larger.",
    controls: { Drag: "Draw a region", ...CONTROLS, ...(!layer.holes && { "Right button": "Extend a region" }) },
  };
}

export function cages(app, layer) {
  const { board, input, draft } = app;
  const { history } = draft;
  const labels = () => draft.valuesIn(layer).map((value) => value?.group ?? null);
  const here = () => history.values[layer.start + input.stop];

  /** A cell that is in no cage becomes one. */
  function changed(parts) {
    const cage = { group: unused(labels()), total: null, ...here(), ...parts };
    return (here() ? cellsOf(labels(), cage.group) : [input.stop]).map((cell) => [layer.start + cell, cage]);
  }

  const typist = new Typist({ ...layer.values, hidden: false }, history, () => ({
    place: input.stop,
    value: here()?.total ?? null,
    // Erasing takes the total first, and then the cage.
    changes: (total) =>
      total === null && !here()?.total ? changed().map(([place]) => [place, null]) : changed({ total }),
  }));

  const describe = (cell) => {
    const cage = history.values[layer.start + cell];
    return `${board.view.cell_names[cell]}, ${cage ? `in a cage of ${cage.total ?? "no total"}${cage.op ?? ""}` : "in no cage"}`;
  };
  const gesture = sweep(app, describe, (swept, tool) => {
    typist.reset();
    if (swept.length === 1 && tool !== "cross") return;
    const clues = new Map(draft.valuesIn(layer).map((cage) => [cage?.group, cage]));
    const cageOf = (group) => (group === null ? null : (clues.get(group) ?? { group, total: null }));
    history.play(redrawn(board.view, labels(), swept, tool).map((group, cell) => [layer.start + cell, cageOf(group)]));
  });
  gesture.moved = () =>
    board.layers.washes.replaceChildren(here() ? wash(board.view, "chosen", cellsOf(labels(), here().group)) : "");
  const setOp = (op) => () => history.play(changed({ op: here()?.op === op ? undefined : op }));

  return {
    gesture,
    typist,
    keys: layer.ops.map((op) => [op, op, SIGNS[op] ?? op, setOp(op), ALSO_TYPED[op]]),
    tools: { mark: "New cage", pencil: "Extend", cross: "Erase" },
    icons: { pencil: "extend" },
    how: `Drag through cells to make a cage, then type its total${layer.ops.length ? " and its operation" : ""}.`,
    controls: { Drag: "Draw a cage", ...CONTROLS },
  };
}
