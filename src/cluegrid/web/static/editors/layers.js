// Each layer of a record as a run of places, which a history can change one at a time.
//
// read(record) gives the values of its places, and write(values) the record's value, or null to leave it out.
// One that is drawn on the board has a `blank` value, and tally(values) counts its `noun`.

const shaped = ({ rows, cols }, flat) =>
  rows ? Array.from({ length: rows }, (_, row) => flat.slice(row * cols, (row + 1) * cols)) : flat;
const filled = (values) => values.filter((value) => value !== null);

export const lineCount = (view, side) => (side === "top" || side === "bottom" ? view.cols : view.rows);

const grid = (view, { key, optional }, blank = null) => ({
  count: view.cell_count,
  blank,
  read: (record) => (record[key] ? record[key].flat(view.rows ? 1 : 0) : Array(view.cell_count).fill(null)),
  write: (values) => (optional && !filled(values).length ? null : shaped(view, values)),
  tally: (values) => filled(values).length,
});

const setting = (_, { key }) => ({ count: 1, read: (record) => [record[key] ?? null], write: ([value]) => value });

/** A layer whose record lists some places. `spellings` has, for each place, the entries that it may have there. */
const listed = ({ key }, noun, spellings) => ({
  count: spellings.length,
  blank: null,
  noun,
  spellings,
  read(record) {
    const given = new Set((record[key] ?? []).map(String));
    return spellings.map((ways) => ways.find((way) => given.has(String(way))) ?? null);
  },
  write: filled,
  tally: (values) => filled(values).length,
});

const keysOf = (rows, cols) => Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]);

/** Each two cells that share a side: those in a row, and then those in a column. */
const pairsOf = ({ rows, cols }) =>
  [0, 1].flatMap((down) =>
    keysOf(rows - down, cols - 1 + down).map(([row, col]) => [
      [row, col],
      [row + down, col + 1 - down],
    ]),
  );

const SHAPES = {
  cells: (view, layer) => ({ ...grid(view, layer), noun: "clue" }),

  points({ rows, cols }, layer) {
    return SHAPES.cells({ rows: rows + 1, cols: cols + 1, cell_count: (rows + 1) * (cols + 1) }, layer);
  },

  signs: (view, layer) =>
    listed(
      layer,
      "sign",
      pairsOf(view).map((pair) => [pair, pair.toReversed()]),
    ),

  edges(view, { key }) {
    const pairs = pairsOf(view);
    return {
      count: pairs.length,
      blank: null,
      noun: "clue",
      pairs,
      read(record) {
        const given = new Map((record[key] ?? []).map(({ cells, value }) => [String(cells), value]));
        return pairs.map((pair) => given.get(String(pair)) ?? null);
      },
      write: (values) => values.flatMap((value, at) => (value === null ? [] : [{ cells: pairs[at], value }])),
      tally: (values) => filled(values).length,
    };
  },

  centres: ({ rows, cols }, layer) =>
    listed(
      layer,
      "dot",
      keysOf(2 * rows - 1, 2 * cols - 1).map(([row, col]) => [[row / 2, col / 2]]),
    ),

  regions: (view, layer) => ({
    ...grid(view, layer, layer.optional ? null : 0),
    noun: "region",
    tally: (values) => new Set(filled(values)).size,
  }),

  sides(view, { key, sides }) {
    const lines = sides.flatMap((side) => Array.from({ length: lineCount(view, side) }, (_, line) => [side, line]));
    return {
      count: lines.length,
      blank: null,
      noun: "clue",
      lines,
      read: (record) => lines.map(([side, line]) => record[key]?.[side]?.[line] ?? null),
      write: (values) =>
        Object.fromEntries(sides.map((side) => [side, values.filter((_, at) => lines[at][0] === side)])),
      tally: (values) => filled(values).length,
    };
  },

  /** Each cell of a cage holds {group, total, op}. */
  cages: (view, { key, optional }) => ({
    count: view.cell_count,
    blank: null,
    noun: "cage",
    read(record) {
      const values = Array(view.cell_count).fill(null);
      for (const [group, { cells, ...clue }] of (record[key] ?? []).entries()) {
        for (const [row, col] of cells) values[row * view.cols + col] = { group, ...clue };
      }
      return values;
    },
    write(values) {
      const cages = new Map();
      for (const [cell, value] of values.entries()) {
        if (!value) continue;
        const { group, ...clue } = value;
        if (!cages.has(group)) cages.set(group, { cells: [], ...clue });
        cages.get(group).cells.push([Math.floor(cell / view.cols), cell % view.cols]);
      }
      return optional && !cages.size ? null : [...cages.values()];
    },
    tally: (values) => new Set(filled(values).map(({ group }) => group)).size,
  }),

  /** The drawing that side clues are taken from. It is kept beside the record, not in it. */
  picture: (view) => ({
    count: view.cell_count,
    blank: 0,
    read: (_, entry) => [...(entry.picture ?? Array(view.cell_count).fill(0))],
  }),

  number: setting,
  numbers: setting,
  flag: setting,
};

export function layersOf(view) {
  let next = 0;
  return view.layers.map((layer) => {
    const shape = { ...layer, ...SHAPES[layer.editor](view, layer), start: next };
    next += shape.count;
    return shape;
  });
}
