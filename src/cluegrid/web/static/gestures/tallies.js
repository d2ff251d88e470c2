// Ticking off clues that are met. It goes by the marks alone, so it gives nothing away.

/** The runs that are closed off from one end of a line, for as long as they have the lengths asked for. */
function settledRuns(marks, lengths) {
  let [settled, run] = [0, 0];
  for (const mark of marks) {
    if (mark === 1) run++;
    else if (run && run !== lengths[settled]) break;
    else {
      if (run) settled++;
      run = 0;
      if (mark !== 0) break;
    }
  }
  return settled;
}

/** For each of a line's numbers, whether its run is there. */
function runsMet(marks, lengths) {
  const found = marks
    .map((mark) => (mark === 1 ? "x" : " "))
    .join("")
    .split(" ")
    .filter(Boolean);
  if (String(found.map(({ length }) => length)) === String(lengths)) return [true, ...lengths.map(() => true)];
  const [first, last] = [settledRuns(marks, lengths), settledRuns(marks.toReversed(), lengths.toReversed())];
  const fits = first + last < lengths.length;
  return lengths.map((_, run) => fits && (run < first || run >= lengths.length - last));
}

const COMBINED = {
  "+": (numbers) => numbers.reduce((total, each) => total + each, 0),
  "*": (numbers) => numbers.reduce((total, each) => total * each, 1),
  "-": (numbers) => 2 * Math.max(...numbers) - COMBINED["+"](numbers),
  "/": (numbers) => Math.max(...numbers) ** 2 / COMBINED["*"](numbers),
};

/** How many of a line's heights are seen from its start, or null while an empty cell could change that. */
function inView(heights) {
  let [seen, tallest] = [0, 0];
  for (const height of heights) {
    if (height === null) return tallest === heights.length ? seen : null;
    if (height > tallest) [seen, tallest] = [seen + 1, height];
  }
  return seen;
}

export class Tallies {
  #at = new Map();
  #unmet = new Set();

  /** `read(place)` gives a place's mark or value, or null where it has none yet. */
  constructor(board, read) {
    Object.assign(this, { read, all: board.view.tallies ?? [] });
    const written = {};
    for (const { role, first, places, ...asked } of this.all) {
      written[role] ??= [...board.element.querySelectorAll(`.${role} text`)];
      const texts =
        role === "cell" ? [board.clues.get(first)] : written[role].slice(first, first + (asked.runs?.length || 1));
      const tally = { texts, places, ...asked };
      this.#unmet.add(tally);
      for (const place of places) this.#at.set(place, [...(this.#at.get(place) ?? []), tally]);
    }
  }

  get unmet() {
    return this.#unmet.size;
  }

  update(places) {
    for (const tally of new Set(places.flatMap((place) => this.#at.get(place) ?? []))) {
      const met = this.#judge(tally);
      for (const [index, text] of tally.texts.entries()) text?.classList.toggle("ticked", met[index]);
      this.#unmet[met.every(Boolean) && met.length ? "delete" : "add"](tally);
    }
  }

  #judge({ places, runs, count, wanted, rays, sees, in_view, ways, sum, makes = sum, ops = ["+"] }) {
    const marks = places.map(this.read);
    if (runs) return [...runsMet(marks, runs), ...(runs.length ? [] : [!marks.includes(1)])];
    if (rays) return [1 + COMBINED["+"](rays.map((ray) => [...ray.map(this.read), 1].indexOf(1))) === sees];
    if (in_view) return [inView(marks) === in_view];
    if (ways) return [ways.some((way) => places.every((place, at) => (marks[at] === 1) === way.includes(place)))];
    if (count !== undefined) return [marks.filter((mark, at) => mark === (wanted?.[at] ?? 1)).length === count];
    return [!marks.includes(null) && ops.some((op) => COMBINED[op](marks) === makes)];
  }
}
