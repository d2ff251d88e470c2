// The picture: layers of SVG, of which a move redraws only the slots that it touches.

import { svg } from "./dom.js";
import { OPEN, cellOfSlot } from "./work.js";

const LAYERS = ["base", "washes", "underlay", "marks", "clues", "overlay", "between", "sides", "rulers", "preview", "cursor"];
const STRIP = 20;
// Side clues that would hide more of what is in sight than this scroll away instead.
const MOST_PINNED = 0.45;

export class Board {
  constructor(element) {
    this.element = element;
  }

  show(view) {
    this.view = view;
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { "data-layer": name })]));
    this.layers.overlay.classList.add("overlay");
    this.layers.base.innerHTML = view.board;
    this.layers.clues.innerHTML = view.cover ?? "";
    // A hint's lines must not strike through what stands between the cells.
    this.layers.between.append(...this.layers.clues.querySelectorAll(".centre, .point, .point-clue"));
    this.#liftRulers();
    this.#liftSides();
    this.element.setAttribute("viewBox", `0 0 ${view.width} ${view.height}`);
    this.element.replaceChildren(...Object.values(this.layers));
    this.element.classList.toggle("daylight", Boolean(view.daylight));
    this.marks = new Map();
    this.clues = new Map();
    this.stamps = view.stamps?.map(({ marks }) => marks.map((innerHTML) => Object.assign(svg("g"), { innerHTML })));
    this.light();
  }

  /** Numbers must stay above the marks. On squares they go on two strips, which can follow the scrolling. */
  #liftRulers() {
    const { view, layers } = this;
    const ruler = layers.base.querySelector(".ruler");
    this.strips = [];
    if (!ruler) return;
    layers.rulers.append(ruler);
    if (!view.rows) return;
    const numbers = [...ruler.children];
    this.strips = [
      svg("g", { class: "strip" }, svg("rect", { width: view.width, height: STRIP }), ...numbers.slice(0, view.cols)),
      svg("g", { class: "strip" }, svg("rect", { width: STRIP + 2, height: view.height }), ...numbers.slice(view.cols)),
    ];
    ruler.append(...this.strips);
  }

  /** The clues above and to the left can follow the scrolling too, except in a draft. Their order is kept. */
  #liftSides() {
    const { view, layers } = this;
    const texts = [...layers.base.querySelectorAll(".side-clue text")];
    this.sides = null;
    if (!texts.length || view.side_boxes) return;
    const [left, top] = view.points[0];
    const sideOf = (text) => (text.getAttribute("y") < top ? "top" : text.getAttribute("x") < left ? "left" : "other");
    const backs = { top: { width: view.width, height: top - 3 }, left: { width: left - 3, height: view.height } };
    this.sides = { corner: svg("g", {}, svg("rect", { width: left - 3, height: top - 3 })) };
    const style = texts[0].parentElement;
    for (const [side, own] of Map.groupBy(texts, sideOf)) {
      const group = style.cloneNode();
      group.append(...own);
      layers.sides.append((this.sides[side] = svg("g", {}, svg("rect", backs[side]), group)));
    }
    layers.sides.append(this.sides.corner);
  }

  /** Keep the numbers and the side clues at the edge of what is in sight, which lies between these corners. */
  pin(near, far) {
    const [x, y] = near.map((at) => Math.max(0, at));
    for (const [index, strip] of this.strips.entries()) {
      strip.setAttribute("transform", index ? `translate(${x} 0)` : `translate(0 ${y})`);
      strip.classList.toggle("afloat", (index ? x : y) > 1);
    }
    if (!this.sides) return;
    const follows = (side, axis) => this.sides[side] && this.view.points[0][axis] < MOST_PINNED * (far[axis] - near[axis]);
    const [dx, dy] = (this.shift = [follows("left", 0) ? x : 0, follows("top", 1) ? y : 0]);
    for (const [side, shift] of Object.entries({ top: [0, dy], left: [dx, 0], corner: [dx, dy] })) {
      this.sides[side]?.setAttribute("transform", `translate(${shift})`);
      this.sides[side]?.classList.toggle("pinned", shift.some(Boolean));
    }
  }

  /** Whether side clues that have followed the scrolling lie over this point. */
  hides(point) {
    return Boolean(this.sides && this.shift?.some((by, axis) => by && point[axis] < by + this.view.points[0][axis] - 3));
  }

  /** Lay one of the server's layers over the board. `ruled` numbers the rows and columns. */
  light(layer = "", { ruled = false, solved = false } = {}) {
    const { overlay, underlay } = this.layers;
    overlay.innerHTML = layer;
    overlay.removeAttribute("display");
    // Shading would muddy the lines, but a marked cell would hide it.
    underlay.replaceChildren(...(this.view.gesture !== "paint" ? overlay.querySelectorAll(".focus") : []));
    this.element.classList.toggle("ruled", ruled);
    this.element.classList.toggle("solved", solved);
  }

  mark(slot, value) {
    const { view } = this;
    const old = this.marks.get(slot);
    if ((old?.value ?? OPEN) === value || view.stamp_of[slot] === null) return;
    old?.element.remove();
    this.marks.delete(slot);
    const cell = cellOfSlot(view, slot);
    if (value !== OPEN) {
      const corner = (place) => (view.links ? view.spots[view.links[place]?.[0] ?? cellOfSlot(view, place)] : view.points[view[`${view.slot_kind}_points`][place][0]]);
      const [[x, y], [x0, y0]] = [corner(slot), corner(view.stamps[view.stamp_of[slot]].slot)];
      const element = this.stamps[view.stamp_of[slot]][value].cloneNode(true);
      element.setAttribute("transform", `translate(${x - x0} ${y - y0})`);
      this.layers.marks[view.links && cell >= 0 ? "prepend" : "append"](element); // Lines go over cells.
      this.marks.set(slot, { value, element });
    }
    const covered = this.marks.get(slot)?.element.querySelector(".filled, .shaded");
    this.clues.get(cell)?.classList.toggle("clue-on-filled", Boolean(covered));
  }

  /** SVG that the server drew in the first cell, moved to this one. */
  picture(innerHTML, cell) {
    const [[x, y], [x0, y0]] = [this.view.spots[cell], this.view.spots[0]];
    return Object.assign(svg("g", { transform: `translate(${x - x0} ${y - y0})` }), { innerHTML });
  }

  /** Tints go under the grid, as in the library's pictures. */
  sinkWashes() {
    this.layers.base.querySelector(".paper").after(this.layers.washes);
  }

  clue(cell, clue) {
    this.clues.get(cell)?.remove();
    this.clues.delete(cell);
    if (clue === null) return;
    const { spots, clue_roles, clue_shapes, drop } = this.view;
    const [x, y, room, largest] = spots[cell];
    const span = clue_roles[cell] === "clue-in-ring" ? 1.67 : 2.42;
    const size = Math.round(Math.max(3, Math.min(largest, (span * room) / String(clue).length)));
    const text = clue_shapes[cell]
      ? Object.assign(svg("g"), { innerHTML: clue_shapes[cell] })
      : svg("text", { class: clue_roles[cell] ?? "clue", x, y: y + drop + 0.355 * size, "font-size": size }, String(clue));
    this.layers.clues.append(text);
    this.clues.set(cell, text);
  }

  /** A clue is `met` when it has its count, and `spent` when it has nothing more to tell. */
  fade(cell, met, spent) {
    const { classList } = this.clues.get(cell);
    classList.toggle("met", met);
    classList.toggle("spent", spent);
  }

  pointOf({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    return [((clientX - box.x) / box.width) * this.view.width, ((clientY - box.y) / box.height) * this.view.height];
  }
}
