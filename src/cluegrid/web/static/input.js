// Turns mouse, touch and keys into one gesture's calls.
//
// A gesture has press(point, value), drag(point), release() and cancel(); hover(point), which gives a
// shape; and `stops`, the places the keyboard visits: {at, shape?, describe?}. The keyboard presses and drags too;
// track(point), if there is one, gives the stop that such a drag starts from and those it may go to.
// In one that `joins`, X and then an arrow drag with the value 0. One that has type(key, event) takes typing.
// `keys` gives further keys an action, which is told the stop at the cursor.
// A pointer also gives press and hover its event. The keyboard gives none.
// The cursor begins at `start`, and moved() hears of each place that it comes to.

import { svg } from "./dom.js";
import { least, distance, toward } from "./geometry.js";
import { speak } from "./messages.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Input {
  tool = "mark";
  gesture = null;
  stop = 0;
  #pointers = new Map();
  #held = null; // "pointer", "keys" or "pan"
  #joining = false;

  constructor(board, viewport) {
    Object.assign(this, { board, viewport });
    const listen = (target, handlers) =>
      Object.entries(handlers).forEach(([name, handler]) => target.addEventListener(name, handler));
    listen(board.element, {
      pointerdown: (event) => this.#down(event),
      pointermove: (event) => this.#move(event),
      pointerup: (event) => this.#up(event, "release"),
      pointercancel: (event) => this.#up(event, "cancel"),
      pointerleave: () => this.#held || this.#hover(null),
      contextmenu: (event) => event.preventDefault(),
    });
    // A quick stroke would count as a fling, and the browser would swallow the tap that follows it.
    board.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
    listen(viewport.element, {
      keydown: (event) => this.#key(event),
      keyup: (event) => event.key === "Shift" && this.#held === "keys" && this.#end("release"),
      focus: () => viewport.element.matches(":focus-visible") && this.#showCursor(true),
      blur: () => {
        if (this.#held === "keys") this.#end("release");
        this.#showCursor(false);
      },
    });
  }

  /** With no gesture, dragging pans. */
  use(gesture) {
    this.#end("cancel");
    [this.gesture, this.stop] = [gesture, gesture?.start ?? 0];
    this.#showCursor(false);
  }

  /** After the board has been drawn afresh, or the gesture has moved the cursor. */
  redraw() {
    this.#showCursor(false);
  }

  #end(how) {
    const held = this.#held;
    this.#held = null;
    if (held && held !== "pan") this.gesture[how]?.();
  }

  #value(other = false) {
    return Number((this.tool === "cross") === other);
  }

  #down(event) {
    this.#end(this.#held === "keys" ? "release" : "cancel");
    this.#pointers.set(event.pointerId, event);
    this.board.element.setPointerCapture(event.pointerId);
    this.#hover(null);
    const point = this.board.pointOf(event);
    if (this.#pointers.size > 1 || event.button === 1 || this.tool === "pan" || !this.gesture || this.board.hides(point)) {
      this.#held = "pan";
      return;
    }
    this.#held = "pointer";
    this.stop = least(this.gesture.stops, ({ at }) => distance(at, point));
    this.gesture.press(point, this.#value(event.button === 2 || event.ctrlKey), event);
    this.#showCursor(false);
  }

  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return this.#held || this.#hover(this.tool === "pan" ? null : event);
    this.#pointers.set(event.pointerId, event);
    if (this.#held === "pointer") {
      this.gesture.drag?.(this.board.pointOf(event));
      this.#showCursor(false);
    }
    if (this.#held !== "pan") return;
    const fingers = [...this.#pointers.values()];
    this.viewport.pan((event.clientX - last.clientX) / fingers.length, (event.clientY - last.clientY) / fingers.length);
    const other = fingers.find((finger) => finger !== event);
    if (!other) return;
    const gap = ({ clientX, clientY }) => Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
    const middle = { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 };
    this.viewport.zoom(gap(event) / gap(last), middle);
  }

  #up(event, how) {
    this.#pointers.delete(event.pointerId);
    if (!this.#pointers.size) this.#end(how);
  }

  #hover(event) {
    const shape = event && this.gesture?.hover?.(this.board.pointOf(event), event);
    shape?.classList.add("hover");
    this.board.layers?.preview.replaceChildren(shape || "");
  }

  #showCursor(byKeys) {
    const stop = (byKeys || this.gesture?.keepsCursor) && this.gesture?.stops[this.stop];
    const shape = stop && (stop.shape?.() ?? svg("circle", { cx: stop.at[0], cy: stop.at[1], r: 8 }));
    if (shape) shape.classList.add("cursor");
    this.board.layers?.cursor.replaceChildren(shape || "");
    this.gesture?.moved?.();
  }

  #arrow(direction, dragging) {
    const { stops, track } = this.gesture;
    const [from, choices] = dragging && track ? track(stops[this.stop].at) : [this.stop, [...stops.keys()]];
    if (dragging && !this.#held) {
      this.#held = "keys";
      this.gesture.press(stops[from].at, this.#value());
    }
    this.stop = choices[toward(choices.map((stop) => stops[stop].at), stops[from].at, direction)] ?? from;
    if (this.#held === "keys") this.gesture.drag?.(stops[this.stop].at);
  }

  /** Typing goes to the board wherever the focus is, but a control keeps the keys that work it. */
  strayKey(event) {
    if (!this.gesture?.type || [" ", "Enter"].includes(event.key)) return;
    this.#key(event);
    if (event.defaultPrevented) this.viewport.element.focus({ preventScroll: true });
  }

  #key(event) {
    const { gesture } = this;
    if (!gesture || event.ctrlKey || event.metaKey || event.altKey) return;
    const { stops } = gesture;
    if (!stops.length) return;
    const { at } = stops[this.stop];
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const joining = this.#joining;
    this.#joining = key === "x" && gesture.joins && !this.#held;
    if (this.#joining) {
      event.preventDefault();
      return speak("Press an arrow to join this cell to the next.");
    } else if (key in ARROWS && joining) {
      gesture.press(at, 0);
      this.#arrow(ARROWS[key], false);
      gesture.drag(stops[this.stop].at);
      gesture.release();
    } else if (key in ARROWS) {
      this.#arrow(ARROWS[key], event.shiftKey);
    } else if (key === "[" || key === "]") {
      this.stop = (this.stop + (key === "]" ? 1 : stops.length - 1)) % stops.length;
    } else if (key === "Escape") {
      this.#end("cancel");
    } else if (gesture.keys?.[key] && !this.#held) {
      gesture.keys[key](this.stop);
    } else if (gesture.type) {
      if (!gesture.type(key, event)) return;
    } else if ([" ", "Enter", "x"].includes(key) && !this.#held) {
      gesture.press(at, key === "x" ? 0 : this.#value());
      gesture.release();
    } else {
      return;
    }
    event.preventDefault();
    this.#showCursor(true);
    this.viewport.reveal("cursor");
    speak(gesture.stops[this.stop].describe?.() ?? "");
  }
}
