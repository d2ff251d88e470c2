// The page's state: the game, the draft, and the mode that has the board.
//
// A mode is a function of the app. It draws the board and returns {refresh, leave, controls}, and any of
// {history, gesture, tools, keys}.

import { Board } from "./board.js";
import { $, $$, capital, press } from "./dom.js";
import { Input } from "./input.js";
import { listControls, say, toast } from "./messages.js";
import { play } from "./modes/play.js";
import { set } from "./modes/set.js";
import { watch } from "./modes/watch.js";
import * as storage from "./storage.js";
import { Viewport } from "./viewport.js";
import { Draft, gameOf } from "./work.js";

const MODES = { play, watch, set };
const UNDO_CONTROLS = { "[ and ]": "Visit every place in turn", "Ctrl + Z, Y": "Undo, redo" };
const ZOOM_CONTROLS = { "+ and −": "Zoom, as does Ctrl + wheel", "Two fingers": "Zoom and pan" };

export class App {
  game = null;
  draft = null;
  modeName = "play";
  settings = { live: false, theme: null };

  constructor(catalogue) {
    this.catalogue = catalogue;
    this.board = new Board($("#board"));
    this.viewport = new Viewport($("#viewport"), this.board);
    this.input = new Input(this.board, this.viewport);
  }

  genreNamed(name) {
    return this.catalogue.genres.find((genre) => genre.name === name);
  }

  /** What is on the board. */
  get work() {
    return this.modeName === "set" ? this.draft : this.game;
  }

  get genre() {
    return this.genreNamed(this.work?.bare.genre);
  }

  offers(mode) {
    const { operations } = this.genreNamed(this.game.bare.genre);
    return { play: true, watch: operations.includes("explain"), set: this.draft !== null || operations.includes("audit") }[mode];
  }

  save() {
    storage.save({ mode: this.modeName, settings: this.settings, game: this.game, draft: this.draft });
  }

  /** Put a puzzle from the server on the board. Work that it displaces can be had back. */
  take(opened, mode = this.modeName) {
    const { game, draft, modeName } = this;
    const setting = mode === "set" && Boolean(opened.view.clues);
    const displaced = (setting ? draft : game)?.history.done.length > 0 && !this.board.element.matches(".solved");
    if (setting) this.draft = new Draft(opened);
    else this.game = gameOf(opened);
    // A draft that is only a copy of the old game follows the new one.
    if (!setting && !draft?.history.done.length) this.draft = null;
    this.enter(setting ? "set" : "play");
    const back = () => {
      Object.assign(this, setting ? { draft } : { game });
      this.enter(modeName);
      toast();
    };
    const { warnings = [] } = opened;
    const lines = [...warnings, displaced && `This replaced your ${setting ? "draft" : "game"}.`];
    toast(lines.filter(Boolean).map(capital).join("\n"), {
      actions: { "Go back": displaced && back },
      seconds: warnings.length ? 0 : 10,
    });
  }

  enter(name) {
    this.show(name);
    this.save();
  }

  show(name) {
    this.input.use(null);
    this.mode?.leave();
    this.modeName = name = this.offers(name) ? name : "play";
    if (name === "set") this.draft ??= new Draft({ puzzle: this.game.bare, view: this.game.view });
    say();
    const mode = (this.mode = MODES[name](this));
    if (mode.history) {
      mode.history.onmove = () => {
        this.#settle();
        this.save();
        mode.refresh();
      };
    }
    this.input.use(mode.gesture ?? null);
    this.#dress();
    this.viewport.refresh();
    this.#settle();
    mode.refresh();
  }

  chooseTool(tool) {
    this.input.tool = tool;
    press($$("[data-tool]"), (button) => button.dataset.tool === tool);
    this.board.element.classList.toggle("panning", tool === "pan" || !this.mode.gesture);
  }

  #settle() {
    const { history } = this.mode;
    $("#undo").disabled = !history?.done.length;
    $("#redo").disabled = !history?.undone.length;
  }

  #dress() {
    const { genre, mode, modeName, work: { bare, view } } = this;
    const level = this.catalogue.levels[bare.level - 1];
    const facts = [bare.title && genre.title, view.size.replace("x", " × "), level, modeName === "set" && "draft", bare.author && `by ${bare.author}`];
    document.title = `${($("#title").textContent = bare.title || genre.title)} · cluegrid`;
    $("#facts").textContent = facts.filter(Boolean).join(" · ");
    $("#rules").textContent = [genre.rules, ...(view.notes ?? [])].join(" ");
    press($$("[data-mode]"), (button) => button.dataset.mode === modeName);
    for (const button of $$("[data-mode]")) button.hidden = !this.offers(button.dataset.mode);
    for (const panel of $$("[data-panel]")) panel.hidden = panel.dataset.panel !== modeName;
    const tools = { ...mode.tools, pan: "Pan" };
    for (const button of $$("[data-tool]")) {
      button.hidden = !tools[button.dataset.tool];
      button.title = button.lastElementChild.textContent = tools[button.dataset.tool] ?? "";
    }
    $("#tools").hidden = $("#history").hidden = !mode.gesture;
    this.chooseTool("mark");
    listControls({ ...mode.controls, ...(mode.history && UNDO_CONTROLS), ...ZOOM_CONTROLS });
  }
}
