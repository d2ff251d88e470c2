// Starting up: wire the page's controls, then restore the stored work or make a first puzzle.

import { NoAnswer, catalogue, post } from "./api.js";
import { App } from "./app.js";
import { exportDialog } from "./dialogs/export.js";
import { newDialog } from "./dialogs/new.js";
import { openDialog } from "./dialogs/open.js";
import { $, $$ } from "./dom.js";
import { sayError } from "./messages.js";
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

/** The stored record, with its work opened. What cannot be is set aside, unless the server is at fault. */
async function stored() {
  const found = {};
  try {
    const { mode, settings, game, draft } = storage.load();
    Object.assign(found, { mode, settings });
    if (game) found.game = gameOf(await post("open", { puzzle: game.puzzle }), game);
    if (draft) found.draft = new Draft(await post("open", { puzzle: draft.puzzle }), draft);
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    storage.setAside(error);
  }
  return found;
}

function adopt(app, { settings, game = app.game, draft = null }) {
  Object.assign(app, { game, draft });
  Object.assign(app.settings, settings);
  showTheme(app);
}

/** Tabs share one record, so each must show the others' moves, or its next would overwrite them. */
function followOtherTabs(app) {
  let newest;
  storage.follow(async () => {
    const reading = (newest = stored().catch(sayError));
    const found = await reading;
    if (!found?.game || reading !== newest) return;
    adopt(app, found);
    app.show(app.modeName);
  });
}

async function start() {
  const app = new App(await catalogue());
  const found = await stored();
  adopt(app, found);
  if (!app.game) {
    const made = app.catalogue.genres.filter(({ operations, graded }) => graded && operations.includes("generate"));
    const { name } = made.find(({ gesture }) => gesture === "lines") ?? made[0];
    app.game = gameOf(await post("generate", { genre: name, size: "7x7", level: 1 }));
  }
  wire(app);
  app.enter(found.mode);
  followOtherTabs(app);
}

start().catch(sayError);
