// Zoom and pan. The board is scaled inside a box that scrolls.

const LARGEST_FIT = 1.7;
const LARGEST = 4;
// A big board starts no smaller than can be hit.
const SMALLEST_START = matchMedia("(pointer: coarse)").matches ? 0.55 : 0.5;

export class Viewport {
  #chosen = null;
  #floor = SMALLEST_START;

  constructor(element, board) {
    Object.assign(this, { element, board });
    new ResizeObserver(() => this.#apply()).observe(element, { box: "border-box" });
    element.addEventListener("scroll", () => this.#pin());
    element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 160), event);
    }, { passive: false });
  }

  get #fitted() {
    const { width, height } = this.board.view;
    const { offsetWidth, offsetHeight } = this.element;
    return Math.min((offsetWidth - 2) / width, (offsetHeight - 2) / height, LARGEST_FIT);
  }

  get #scale() {
    // Scrolling is not worth it for a board that nearly fits.
    return this.#chosen ?? (this.#fitted > 0.8 * this.#floor ? this.#fitted : this.#floor);
  }

  #apply() {
    const { view, element } = this.board;
    if (!view) return;
    const scale = this.#scale;
    Object.assign(element.style, { width: `${view.width * scale}px`, height: `${view.height * scale}px` });
    this.#pin();
  }

  #pin() {
    const { board } = this;
    const { x, y, right, bottom } = this.element.getBoundingClientRect();
    if (board.view) board.pin(board.pointOf({ clientX: x, clientY: y }), board.pointOf({ clientX: right, clientY: bottom }));
  }

  /** Keep the zoom while the board is the same size. */
  refresh({ keepZoom = false } = {}) {
    const size = this.board.element.getAttribute("viewBox");
    if (keepZoom) this.#apply();
    else if (size !== this.size) this.fit(SMALLEST_START);
    this.size = size;
    this.#pin();
  }

  fit(floor = 0) {
    [this.#chosen, this.#floor] = [null, floor];
    this.#apply();
    this.element.scrollTo(0, 0);
  }

  /** The point under `about` stays where it is. */
  zoom(factor, about) {
    const box = this.element.getBoundingClientRect();
    about ??= { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const [x, y] = this.board.pointOf(about);
    this.#chosen = Math.min(LARGEST, Math.max(this.#fitted / 2, this.#scale * factor));
    this.#apply();
    const drawn = this.board.element.getBoundingClientRect();
    this.pan(about.clientX - drawn.x - x * this.#scale, about.clientY - drawn.y - y * this.#scale);
  }

  pan(dx, dy) {
    this.element.scrollBy(-dx, -dy);
  }

  /** Scroll into view the first of these layers that has a drawing, without moving the page. */
  reveal(...names) {
    const layer = names.map((name) => this.board.layers[name]).find((layer) => layer.firstChild);
    if (!layer) return;
    const [seen, drawn] = [this.element.getBoundingClientRect(), layer.getBoundingClientRect()];
    const shift = (low, high) =>
      drawn[low] >= seen[low] && drawn[high] <= seen[high] ? 0 : (seen[low] + seen[high] - drawn[low] - drawn[high]) / 2;
    this.pan(shift("left", "right"), shift("top", "bottom"));
  }
}
