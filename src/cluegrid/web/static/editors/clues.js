// Editing the clues in cells, and those beside the lines.

import { capital, svg } from "../dom.js";
import { beside, corners } from "../geometry.js";
import { sweep } from "./sweep.js";
import { inWords, nameOf, Typist } from "./typing.js";

const described = (name, value) => name + (value === null ? "" : `, clue ${inWords(value)}`);

export function cells(app, layer) {
  const { board, input, draft } = app;
  const { history, view } = draft;
  const { symbols, parts, ways, longest, most } = layer.values;
  const at = (cell) => history.values[layer.start + cell];
  const fill = (some, value) => some.map((cell) => [layer.start + cell, value]);
  // On a polygon, the largest clue follows from the number of sides.
  const limits = view.rows ? null : view.clue_range.most;

  /** A room has one clue, which goes in its first cell unless it has one elsewhere. */
  function holder(cell) {
    if (!layer.in_rooms) return cell;
    const labels = draft.valuesIn(draft.layers.find(({ editor }) => editor === "regions"));
    const room = [...labels.keys()].filter((each) => labels[each] === labels[cell]);
    return [cell, ...room].find((each) => at(each) !== null) ?? room[0];
  }

  const typist = new Typist(layer.values, history, () => ({
    place: input.stop,
    value: at(holder(input.stop)),
    changes: (value) => fill([holder(input.stop)], value),
    ...(limits && { most: limits[input.stop], long: view.clue_range.digits > 1, highest: Math.max(...limits) }),
  }));
  const onlySymbols = most === undefined;
  const placing = symbols.length === 1 ? capital(nameOf(symbols[0].value)) : "Symbol";

  const gesture = sweep(
    app,
    (cell) => described(view.cell_names[cell], at(cell)),
    (swept, tool, [x, y]) => {
      typist.reset();
      if (tool === "cross") history.play(fill(swept.map(holder), null));
      else if (tool === "pencil" || onlySymbols) {
        const next = symbols[symbols.findIndex(({ value }) => value === at(swept[0])) + 1];
        history.play(fill(swept, next?.value ?? null));
      } else if (ways && swept.length > 1) {
        input.stop = swept[0];
        typist.type(ways[beside(view, swept[0]).indexOf(swept[1])] ?? "");
      } else if (parts) {
        const [cx, cy] = board.view.spots[input.stop];
        typist.part = parts[Number(y - cy > x - cx)];
      }
    },
  );
  /** The half of the cell that the next number goes in. */
  gesture.moved = () => {
    if (!parts) return;
    const points = corners(board.view, input.stop).filter((_, corner) => corner !== (typist.part === parts[0] ? 3 : 1));
    board.layers.cursor.append(svg("polygon", { class: "cursor half", points }));
  };

  return {
    gesture,
    typist,
    tools: onlySymbols
      ? { mark: placing, cross: "Erase" }
      : { mark: "Choose", ...(symbols.length && { pencil: placing }), cross: "Erase" },
    icons: { pencil: "block" },
    how: [
      [onlySymbols, "Click a cell to give it each symbol in turn."],
      [parts, "Choose one half of a cell and type its sum."],
      [ways, "Choose a cell and type its number. Drag from it to point its arrow."],
      [longest, "Choose a cell and type its numbers, one after another."],
      [layer.in_rooms, "Choose any cell of a room and type the room's number."],
      [true, "Choose a cell and type its clue."],
    ].find(([applies]) => applies)[1],
    controls: { "Click, arrows": "Choose a cell", "Right button": "Erase clues" },
  };
}

export function sides({ board, input, draft }, layer) {
  const { history } = draft;
  const typist = new Typist(layer.values, history, () => ({
    place: input.stop,
    value: history.values[layer.start + input.stop],
    changes: (value) => [[layer.start + input.stop, value]],
  }));
  // A copy of a game has no room for them until the server has drawn it as a draft.
  const boxOf = ([side, line]) =>
    board.view.side_boxes?.[side][line] ?? [
      [0, 0],
      [0, 0],
      [0, 0],
    ];
  const shapeOf = (index) => (index < 0 ? null : svg("polygon", { points: boxOf(layer.lines[index]) }));

  /** The clue that the point is on, or else -1. */
  const clueAt = (point) =>
    layer.lines
      .map(boxOf)
      .findIndex(([a, , b]) =>
        [0, 1].every(
          (axis) => Math.min(a[axis], b[axis]) - 3 <= point[axis] && point[axis] <= Math.max(a[axis], b[axis]) + 3,
        ),
      );

  const gesture = {
    keepsCursor: true,
    get stops() {
      return layer.lines.map(([side, line], index) => {
        const [a, , b] = boxOf([side, line]);
        return {
          at: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
          shape: () => shapeOf(index),
          describe: () => described(`${side} ${line + 1}`, history.values[layer.start + index]),
        };
      });
    },
    hover: (point) => shapeOf(clueAt(point)),
    press(point, value) {
      typist.reset();
      if (clueAt(point) < 0) return;
      input.stop = clueAt(point);
      if (!value) typist.type("Delete");
    },
  };
  const next = () => {
    input.stop = (input.stop + 1) % layer.count;
    typist.reset();
  };

  return {
    gesture,
    typist,
    keys: [["Next line", "Enter", "↵", next]],
    tools: { mark: "Choose", cross: "Erase" },
    how: `Choose the place beside a line and type its ${layer.values.list ? "numbers, with spaces between them" : "clue"}.`,
    controls: { "Click, arrows": "Choose a line", Enter: "Go to the next line" },
  };
}
