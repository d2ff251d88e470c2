// Starting up: wire the page's controls, then restore the stored work or make a first puzzle.

import { catalogue, post } from "./api.js";
import { App } from "./app.js";
import { exportDialog } from "./dialogs/export.js";
import { newDialog } from "./dialogs/new.js";
import { openDialog } from "./dialogs/open.js";
import { $, $$ } from "./dom.js";
import { sayError, toast } from "./messages.js";
import * as storage from "./storage.js";
import { Draft, gameOf } from "./work.js";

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
      const theme = (app.settings.theme ?? system) === "dark" ? "light" : "dark";
      app.settings.theme = theme === system ? null : theme;
      showTheme(app);
      app.save();
    },
  };
  for (const [name, command] of Object.entries(commands)) $(`#${name}`).onclick = command;
  for (const button of $$("[data-mode]")) button.onclick = () => app.enter(button.dataset.mode);
  for (const button of $$("[data-tool]")) button.onclick = () => app.chooseTool(button.dataset.tool);

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || $("dialog[open]")) return;
    const command = event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? commands.redo : commands.undo, y: commands.redo }[event.key.toLowerCase()]
      : { "+": commands["zoom-in"], "=": commands["zoom-in"], "-": commands["zoom-out"], ...app.mode.keys }[event.key];
    if (!command) return;
    event.preventDefault();
    command();
  });

  openDialog(app, newDialog(app));
  exportDialog(app);
}

function showTheme(app) {
  document.documentElement.dataset.theme = app.settings.theme ?? "";
}

/** Returns the mode to resume. */
async function restore(app) {
  try {
    const { mode, settings, game, draft } = storage.load();
    Object.assign(app.settings, settings);
    showTheme(app);
    if (game) app.game = gameOf(await post("open", { puzzle: game.puzzle }), game);
    if (draft) app.draft = new Draft(await post("open", { puzzle: draft.puzzle }), draft);
    return mode;
  } catch (error) {
    toast(`Your stored work could not be opened, and was set aside: ${error.message}`);
    storage.setAside();
    return "play";
  }
}

async function start() {
  const app = new App(await catalogue());
  const mode = await restore(app);
  if (!app.game) {
    const made = app.catalogue.genres.filter(({ operations, graded }) => graded && operations.includes("generate"));
    const { name } = made.find(({ gesture }) => gesture === "lines") ?? made[0];
    app.game = gameOf(await post("generate", { genre: name, size: "7x7", level: 1 }));
  }
  wire(app);
  app.enter(mode);
}

start().catch(sayError);
