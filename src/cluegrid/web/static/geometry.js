// Finding places on a board. A point is [x, y], in the units of the library's figure.

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** The index of the item that measures least, or -1 if all measure Infinity. */
export function least(items, measure) {
  let [best, found] = [Infinity, -1];
  items.forEach((item, index) => {
    const size = measure(item, index);
    if (size < best) [best, found] = [size, index];
  });
  return found;
}

/** Cells that are `boxed` stand apart, and so do not reach their points. */
export function corners({ boxed, spots, points, cell_points }, cell) {
  const [x, y, room] = spots[cell];
  const inset = ([px, py]) => [x + Math.sign(px - x) * room, y + Math.sign(py - y) * room];
  return cell_points[cell].map((point) => (boxed ? inset(points[point]) : points[point]));
}

export const ends = (view, edge) => view.edge_points[edge].map((point) => view.points[point]);

/** -1 off the board. */
export function cellAt(view, [x, y]) {
  return view.cell_points.findIndex((points) => {
    let inside = false;
    let [ax, ay] = view.points[points.at(-1)];
    for (const point of points) {
      const [bx, by] = view.points[point];
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
      [ax, ay] = [bx, by];
    }
    return inside;
  });
}

/** The nearest edge within reach, or -1. */
export function edgeAt(view, point, reach) {
  return least(view.edge_points, ([first, second]) => {
    const [a, b] = [view.points[first], view.points[second]];
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
    const gap = distance(point, between(a, b, Math.min(0.98, Math.max(0.02, share))));
    return gap <= reach ? gap : Infinity;
  });
}

/** Points along the way, so that a fast drag skips nothing. */
export function* path(from, to) {
  const steps = Math.ceil(distance(from, to) / 6);
  for (let step = 1; step <= steps; step++) yield between(from, to, step / steps);
}

/** The edges between the cells that the way from one point to another goes through. */
export function* crossed(view, start, end) {
  let from = cellAt(view, start);
  for (const step of path(start, end)) {
    const to = cellAt(view, step);
    const edge = from >= 0 && to >= 0 && to !== from ? view.cell_edges[from].find((each) => view.cell_edges[to].includes(each)) : undefined;
    if (edge !== undefined) yield edge;
    from = to;
  }
}

/** On squares: the cells above, to the right, below and to the left, in the order of a cell's edges. -1 is off the board. */
export function beside({ rows, cols }, cell) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return [row ? cell - cols : -1, col + 1 < cols ? cell + 1 : -1, row + 1 < rows ? cell + cols : -1, col ? cell - 1 : -1];
}

/** These cells in connected groups. joined(cell, other, side) says whether two that share a side belong together. */
export function groupsOf(view, cells, joined = () => true) {
  const [left, groups] = [new Set(cells), []];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const cell of group) {
      group.push(...beside(view, cell).filter((other, side) => left.has(other) && joined(cell, other, side) && left.delete(other)));
    }
    groups.push(group);
  }
  return groups;
}

/** The index of the point that an arrow key should reach: near, and nearly in that direction. */
export function toward(points, from, [dx, dy]) {
  return least(points, (point) => {
    const gap = distance(point, from);
    const cosine = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / gap;
    return cosine > 0.3 ? gap / cosine ** 2 : Infinity;
  });
}
