// Starting up: wire the page's controls, then go back to the stored work or make a first puzzle.

import { keepAddress } from "./address.js";
import { Unreachable, catalogue, server } from "./api.js";
import { App } from "./app.js";
import { exportDialog } from "./dialogs/export.js";
import { newDialog } from "./dialogs/new.js";
import { openDialog } from "./dialogs/open.js";
import { shelfDialog } from "./dialogs/shelf.js";
import { $, $$ } from "./dom.js";
import { sayError, toast } from "./messages.js";
import { choose, loadSettings, settings } from "./preferences.js";
import { connect } from "./shelf/database.js";
import { adoptVersion1 } from "./shelf/version1.js";

const ZOOM_STEP = 1.3;

function wire(app) {
  const { viewport } = app;
  const commands = {
    undo: () => app.mode.history?.undo(),
    redo: () => app.mode.history?.redo(),
    "zoom-in": () => viewport.zoom(ZOOM_STEP),
    "zoom-out": () => viewport.zoom(1 / ZOOM_STEP),
    "zoom-fit": () => viewport.fit(),
    theme() {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      const theme = (settings.theme || system) === "dark" ? "light" : "dark";
      choose("theme", theme === system ? "" : theme);
      showTheme();
    },
  };
  for (const [name, command] of Object.entries(commands)) $(`#${name}`).onclick = command;
  for (const button of $$("[data-mode]")) button.onclick = () => app.enter(button.dataset.mode);
  for (const button of $$("[data-tool]")) button.onclick = () => app.chooseTool(button.dataset.tool);

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || $("dialog[open]") || event.target.matches("[type=number], [type=text], select")) return;
    const command = event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? commands.redo : commands.undo, y: commands.redo }[event.key.toLowerCase()]
      : { "+": commands["zoom-in"], "=": commands["zoom-in"], "-": commands["zoom-out"], ...app.mode.keys }[event.key];
    if (!command) return app.input.strayKey(event);
    event.preventDefault();
    command();
  });

  // The first click of a double click may move another control under the pointer.
  let clicked;
  addEventListener("click", (event) => {
    const control = event.target.closest("aside :is(button, label, summary)");
    if (event.detail === 1) clicked = control;
    if (event.detail < 2 || !control || control === clicked || control.textContent === clicked?.textContent) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });

  openDialog(app, newDialog(app));
  exportDialog(app);
  const refill = shelfDialog(app);
  app.shelf.onnews = () => {
    app.catchUp();
    refill();
  };
  // A tab that was asleep has missed the news.
  document.addEventListener("visibilitychange", () => app.catchUp());
  server.addEventListener("back", () => $("#card").dataset.tone === "unreachable" && app.mode.refresh());
}

function showTheme() {
  document.documentElement.dataset.theme = settings.theme ?? "";
}

function reportOn(shelf) {
  shelf.onfork = () => toast("Another tab changed this puzzle too. Both versions are on the shelf.");
  shelf.ontrouble = (error) => {
    $("#unstored").hidden = !error;
    $("#unstored").textContent = error?.name === "QuotaExceededError"
      ? "The browser's store is full, so your latest work is not stored. Export it, or delete puzzles from the shelf and remove them for good."
      : "This browser will not store your work, so closing the page would lose it. Export keeps it.";
  };
  addEventListener("beforeunload", (event) => shelf.unstored.size && event.preventDefault());
}

async function start() {
  const [offered] = await Promise.all([catalogue(), connect()]);
  const app = new App(offered);
  reportOn(app.shelf);
  const adopted = await adoptVersion1(app.shelf);
  loadSettings();
  showTheme();
  await app.resume(adopted);
  wire(app);
  keepAddress(app);
}

start().catch((error) => {
  sayError(error);
  if (error instanceof Unreachable) server.addEventListener("back", () => location.reload());
});
