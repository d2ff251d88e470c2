// Watching the explanation, forwards and backwards.

import { Latest } from "../api.js";
import { $, $$ } from "../dom.js";
import { kitFor } from "../gestures/index.js";
import { makeRoom, say, sayBusy, sayError } from "../messages.js";
import { choose, settings } from "../preferences.js";
import { OPEN } from "../work.js";
import { linkLayer, linkTitle } from "./cases.js";

// Time to find the place on the board, and then to read at about 200 words a minute.
const LOOK_MS = 1500;
const LETTER_MS = 55;

/** One slide for each frame, with those of a what-if's chain before its conclusion. */
const slidesOf = (frames) =>
  frames.flatMap((frame) => [...frame.chain.map((link, index) => ({ ...link, chain: frame.chain, left: frame.chain.length - index })), frame]);

export function watch(app) {
  const { board, viewport, game } = app;
  const requests = new Latest();
  const values = game.history.values.map(() => OPEN);
  let [slides, pieces, at, timer] = [[], [], 0, null];

  board.show(game.view);
  const painter = new (kitFor(game.view).Painter)(board, values);

  /** What the explanation starts from. A place in one explanation means nothing in another. */
  const origin = () => ($("#from-marks").checked ? game.revision : null);

  function show(index) {
    if (!slides.length) return;
    const target = Math.max(0, Math.min(slides.length - 1, index));
    const changes = target > at
      ? slides.slice(at + 1, target + 1).flatMap(({ marks }) => marks)
      : slides.slice(target + 1, at + 1).flatMap(({ marks }) => marks.map(([slot]) => [slot, OPEN]));
    for (const [slot, value] of changes) values[slot] = value;
    painter.paint(changes.map(([slot]) => slot));
    const { heading, technique, label, text, layer, chain, left } = slides[(at = target)];
    board.light(left ? linkLayer(chain, slides[at], pieces) : layer, { ruled: true });
    viewport.reveal("overlay", "underlay");
    const note = [technique?.replaceAll("-", " "), !left && label].filter(Boolean).join(" · ");
    const title = left ? `${heading}: ${linkTitle(slides[at]).toLowerCase()}` : heading;
    say({ tone: left ? "doubt" : "", title, note, text, actions: { "To the conclusion": left > 1 && go(() => at + left) } });
    $("#scrub").value = at;
    app.shelf.note(game, { watched: { at, from: origin() } });
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    $("#run").textContent = "Run";
  }

  function run() {
    show(at === slides.length - 1 ? 0 : at + 1);
    if (at === slides.length - 1) return pause();
    $("#run").textContent = "Pause";
    timer = setTimeout(run, (LOOK_MS + LETTER_MS * slides[at].text.length) / settings.pace);
  }

  const go = (where) => () => {
    pause();
    show(where());
  };
  const enable = (on) => $$(".transport button, #scrub").forEach((control) => (control.disabled = !on));

  async function load() {
    const fromMarks = $("#from-marks").checked;
    pause();
    enable(false);
    [slides, at] = [[], 0];
    game.history.values.forEach((value, slot) => (values[slot] = fromMarks ? Math.min(value, OPEN) : OPEN));
    painter.paint([...values.keys()]);
    board.light();
    sayBusy("Working it out…", requests);
    const found = await requests.post("explain", { puzzle: fromMarks ? game.record : game.bare, compact: true }).catch(sayError);
    if (!found) return;
    [slides, pieces] = [slidesOf(found.frames), found.pieces];
    $("#scrub").max = slides.length - 1;
    enable(true);
    show(game.watched?.from === origin() ? game.watched.at : 0);
    makeRoom();
  }

  const moves = { first: go(() => 0), back: go(() => at - 1), next: go(() => at + 1), last: go(() => Infinity) };
  for (const [name, move] of Object.entries(moves)) $(`#${name}`).onclick = move;
  $("#scrub").oninput = go(() => $("#scrub").valueAsNumber);
  $("#run").onclick = () => (timer ? pause() : run());
  $("#from-marks").checked = Boolean(game.watched?.from);
  $("#from-marks").onchange = load;
  $("#pace").value = settings.pace;
  $("#pace").onchange = ({ target }) => {
    choose("pace", Number(target.value));
    if (!timer) return;
    pause();
    run();
  };

  return {
    controls: { "Left, Right": "Step back and forward", "Home, End": "Go to the start or the end" },
    keys: { Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.next, End: moves.last },
    refresh: load,
    leave() {
      pause();
      requests.cancel();
    },
  };
}
