// Playing: marks, checks, rewinding and hints.

import { Latest } from "../api.js";
import { $, plural } from "../dom.js";
import { kitFor } from "../gestures/index.js";
import { fillKeypad } from "../keypad.js";
import { makeRoom, say, sayBusy, sayError } from "../messages.js";
import { choose, settings } from "../preferences.js";
import { OPEN } from "../work.js";
import { heatMap } from "./heat.js";
import { Hint } from "./hints.js";

const TONES = { solved: "good", "on-track": "good", mistake: "bad", multiple: "doubt" };

const sentences = (rules) => rules.slice(0, 3).map((rule) => `${rule}.`);

export function play(app) {
  const { board, viewport, game, genre } = app;
  const { history } = game;
  const kit = kitFor(game.view);
  const deduced = !genre.operations.includes("solve");
  const hints = genre.operations.includes("hint");
  const requests = new Latest();
  let hint = null;

  board.show(game.view);
  const painter = new kit.Painter(board, history.values);
  // With no counts to go by, only the server can tell when the marks are complete.
  const uncounted = painter.counts === false;
  const heat = heatMap(app);

  /** Null if there is no answer to show. */
  async function ask(operation, busy, more) {
    if (busy) sayBusy(busy, requests);
    return requests.post(operation, { ...game.request, ...more }).catch((error) => {
      hint = null;
      sayError(error);
      return null;
    });
  }

  function quieten() {
    requests.cancel();
    if (hint?.holds) return hint.light();
    hint = null;
    board.light();
    say();
  }

  function report(found, { reveal = false } = {}) {
    hint = null;
    const solved = found.status === "solved";
    const wrong = found.wrong?.length > 0;
    board.light(solved || reveal ? found.layer : "", { solved, ruled: reveal && wrong });
    if (reveal) viewport.reveal("overlay", "underlay");
    say({
      tone: deduced || solved ? TONES[found.status] : "",
      title: found.title,
      text: reveal && wrong ? [found.legend, ...sentences(found.violations)] : found.text,
      actions: {
        "Show me": wrong && !reveal && (() => report(found, { reveal: true })),
        "Rewind to the last right position": wrong && (() => rewind(found)),
        "New puzzle": solved && (() => $("#new").click()),
      },
    });
    if (solved) app.shelf.note(game, { verdict: "Solved" });
  }

  function answer(found, options) {
    report(found, options);
    makeRoom();
  }

  /** Runs after every move, and tells only what the player has asked to know. */
  async function review() {
    quieten();
    if (!deduced && !painter.looksDone) {
      return say({ tone: "busy", title: plural(painter.negatives, "negative sum"), text: `The total is ${painter.total.textContent}.` });
    }
    const live = deduced && settings.live;
    if (!live && !painter.looksDone) return;
    const found = await ask("check", !deduced && "No sum is negative. Looking for a lower total…", { if_finished: !live && uncounted });
    if (!found) return;
    if (found.status === "solved") answer(found);
    else if (!deduced) report(found);
    else if (live && found.status === "mistake") report(found, { reveal: true });
    else if (!uncounted && painter.looksDone && found.broken.length) {
      // These are rules that the marks break in plain sight, so they give nothing away.
      hint = null;
      board.light(found.dots, { ruled: true });
      say({ tone: "doubt", title: `${painter.finished ?? kit.finished ?? "Every clue is met"}, but it is not solved`, text: sentences(found.broken) });
      makeRoom();
    }
  }

  /** An earlier position may hold other wrong marks, since rubbed out, so each one reached is checked. */
  async function rewind(found) {
    const before = history.done.length;
    while (found?.wrong.length) {
      const standing = () => found.wrong.filter(([slot, value]) => history.values[slot] === value);
      history.undo(() => standing().length);
      // Marks that came with the puzzle have no move to undo.
      history.play(standing().map(([slot]) => [slot, OPEN]));
      found = await ask("check", "Rewinding…");
    }
    if (!found) return;
    const moves = before - history.done.length;
    report({ ...found, text: moves > 0 ? `Took back ${plural(moves, "move")}.` : "Took back the wrong marks." });
  }

  function hide() {
    hint = null;
    review();
  }

  async function nextHint() {
    if (hint) return hint.next();
    const found = await ask("hint", "Looking for a step…", { useful: true, compact: true });
    if (found?.layers) (hint = new Hint(found, app, hide)).show();
    else if (found) answer(found);
  }

  $("#hint").onclick = nextHint;
  $("#check").onclick = async () => {
    const found = await ask("check", "Checking…");
    if (found) answer(found, { reveal: settings.live });
  };
  $("#best").onclick = async () => {
    const found = await ask("solve", "Searching…");
    if (found?.status !== "optimal") return found && sayError(new Error("Time ran out before the best flips were proved."));
    history.play(game.valuesOf(found.solution).entries());
    review();
  };
  $("#restart").onclick = () => history.play(history.values.map((_, slot) => [slot, game.blank]));
  $("#live").checked = settings.live;
  $("#live").onchange = ({ target }) => {
    choose("live", target.checked);
    review();
  };
  for (const control of ["#check", "#live-switch"]) $(control).hidden = !deduced;
  $("#hint").hidden = !hints;
  $("#best").hidden = deduced;

  history.onchange = (slots) => {
    // The overlay is only hidden, since a second finger may yet turn this move into a pinch.
    board.layers.overlay.setAttribute("display", history.moving ? "none" : "inline");
    painter.paint(slots);
  };

  const gesture = kit.gesture(board, history, painter, app);
  fillKeypad($("#digits"), gesture.keypad);

  return {
    history,
    gesture,
    tools: kit.tools,
    icons: kit.icons,
    tip: kit.tip,
    controls: { ...kit.controls, ...(hints && { H: "Hint" }) },
    keys: hints ? { h: nextHint, H: nextHint } : {},
    refresh() {
      heat.refresh();
      review();
    },
    leave() {
      heat.leave();
      requests.cancel();
    },
  };
}
