// The page's state: the game, the draft, and the mode that has the board.
//
// A mode is a function of the app. It draws the board and returns {refresh, leave, controls}, and any of
// {history, gesture, tools, icons, keys, tip}.

import { NoAnswer, post } from "./api.js";
import { Board } from "./board.js";
import { $, $$, capital, download, press } from "./dom.js";
import { Input } from "./input.js";
import { listControls, say, sayError, toast } from "./messages.js";
import { play } from "./modes/play.js";
import { set } from "./modes/set.js";
import { watch } from "./modes/watch.js";
import { keepPlace, lastPlace } from "./preferences.js";
import { Shelf } from "./shelf/shelf.js";
import { Viewport } from "./viewport.js";
import { workOf } from "./work.js";

const MODES = { play, watch, set };
const ICONS = { mark: "pen", pencil: "notes", cross: "cross", pan: "move" };
const UNDO_CONTROLS = { "[ and ]": "Visit every place in turn", "Ctrl + Z, Y": "Undo, redo" };
const ZOOM_CONTROLS = { "+ and −": "Zoom, as does Ctrl + wheel", "Two fingers": "Zoom and pan" };

export class App extends EventTarget {
  game = null;
  draft = null;
  modeName = "play";

  constructor(catalogue) {
    super();
    this.catalogue = catalogue;
    this.shelf = new Shelf(catalogue.release);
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

  #keepPlace() {
    const place = (work) => work && { id: work.id, revision: work.revision, branch: work.branch };
    keepPlace({ mode: this.modeName, game: place(this.game), draft: place(this.draft) });
  }

  /** Put a puzzle from the server on the shelf, and on the board. */
  take({ puzzle, flips, view, layer, warnings = [] }, mode = this.modeName) {
    const drafting = mode === "set" && this.genreNamed(puzzle.genre).operations.includes("audit");
    const game = (!drafting || puzzle.marks) && workOf({ kind: "game", puzzle, flips }, view);
    const work = drafting ? workOf({ kind: "draft", puzzle, layer }, view) : game;
    const marksApart = drafting && game?.marked;
    if (marksApart) this.shelf.keep((this.game = game));
    const kept = this.shelf.keep(work);
    this.#put(work);
    const notices = [...warnings, ...(marksApart ? ["A draft has no marks. Yours are in Play, and on the shelf."] : [])].map(capital);
    toast(notices.join("\n"));
    if (work === game) this.#offerEarlier(game, kept, notices);
  }

  /** Opening a puzzle again is a natural way to come back to it. */
  async #offerEarlier(game, kept, notices) {
    const { entry } = game;
    await kept;
    const earlier = await this.shelf.mergeCopies(entry);
    if (!earlier || game !== this.work || game.marked) return;
    const goOn = async () => {
      toast();
      await this.takeDown(earlier);
      // A move would have made a new revision, so this one holds no work.
      if (game !== this.game) this.shelf.destroy([entry], () => true).catch(() => {});
    };
    toast([...notices, "Your earlier game of this puzzle is on the shelf."].join("\n"), { actions: { "Go on with it": goOn } });
  }

  /** Put an entry of the shelf on the board. */
  async takeDown(entry) {
    const work = await this.#opened(entry).catch(sayError);
    if (!work) return;
    this.shelf.note(work, { touched: Date.now() });
    this.#put(work);
    this.catchUp();
  }

  #put(work) {
    // A draft that is only a copy of the old game follows the new one.
    if (!this.draft?.id) this.draft = null;
    this[work.kind] = work;
    this.enter(work.kind === "draft" ? "set" : "play");
  }

  /** Null for an entry that cannot be opened, which stays on the shelf and is offered as a file. */
  async #opened(entry) {
    try {
      return await this.shelf.open(entry);
    } catch (error) {
      if (error instanceof NoAnswer) throw error;
      const copy = () => download(new Blob([entry.text ?? JSON.stringify(entry)]), "cluegrid-unread.json");
      const cause = error instanceof TypeError ? "it is damaged" : error.message;
      toast(`Your stored work could not be opened: ${cause}. It stays on the shelf.`, { actions: { "Save a copy": copy } });
      return null;
    }
  }

  /** Go back to where the user was, else to the newest game, else make one. `more` are entries that may not be stored. */
  async resume(more = []) {
    const place = lastPlace();
    const entries = [...(await this.shelf.list()), ...more].filter(({ deleted }) => !deleted);
    const find = (kind) =>
      entries.find(({ revision }) => revision === place[kind]?.revision) ??
      entries.find(({ id, branch }) => id === place[kind]?.id && branch === place[kind].branch) ??
      entries.find(({ id }) => id === place[kind]?.id);
    const [game, draft] = [find("game") ?? entries.find(({ kind }) => kind === "game"), find("draft")];
    this.game = (game && (await this.#opened(game))) ?? (await this.#firstGame());
    this.draft = (draft && (await this.#opened(draft))) ?? null;
    this.enter(place.mode === "set" && place.draft?.id && !this.draft ? "play" : place.mode);
  }

  async #firstGame() {
    const { puzzle, view } = await post("first", {});
    const game = workOf({ kind: "game", puzzle }, view);
    this.shelf.keep(game);
    return game;
  }

  /** Take a deleted entry off the board. */
  putAway({ kind, revision }) {
    if (this[kind]?.revision === revision) this.resume().catch(sayError);
  }

  /** Show the moves that other tabs have made. That needs no server. */
  async catchUp() {
    for (const kind of ["game", "draft"]) {
      const work = this[kind];
      const newer = await this.shelf.successor(work);
      if (!newer || work !== this[kind] || work.history.moving) continue;
      this[kind] = newer;
      if (newer === this.work) this.show(this.modeName);
    }
  }

  enter(name) {
    this.show(name);
    this.#keepPlace();
  }

  show(name) {
    this.input.use(null);
    this.mode?.leave();
    this.modeName = name = this.offers(name) ? name : "play";
    if (name === "set") this.draft ??= workOf({ kind: "draft", puzzle: this.game.bare }, this.game.view);
    say();
    const mode = (this.mode = MODES[name](this));
    const { work } = this;
    if (mode.history) {
      mode.history.onmove = () => {
        this.#settle();
        this.shelf.keep(work);
        this.#keepPlace();
        mode.refresh();
      };
    }
    this.input.use(mode.gesture ?? null);
    this.#dress();
    this.viewport.refresh();
    this.#settle();
    mode.refresh();
    this.dispatchEvent(new Event("show"));
  }

  chooseTool(tool) {
    this.input.tool = tool;
    press($$("[data-tool]"), (button) => button.dataset.tool === tool);
    $("#digits").classList.toggle("pencil", tool === "pencil");
    this.board.element.classList.toggle("panning", tool === "pan" || !this.mode.gesture);
  }

  #settle() {
    const { history } = this.mode;
    $("#undo").disabled = !history?.done.length;
    $("#redo").disabled = !history?.undone.length;
  }

  factsOf({ kind, bare, view }) {
    const level = this.catalogue.levels[bare.level - 1];
    const genre = bare.title && this.genreNamed(bare.genre).title;
    return [genre, view.size.replace("x", " × "), level, kind === "draft" && "draft", bare.author && `by ${bare.author}`].filter(Boolean).join(" · ");
  }

  showRules(notes = []) {
    $("#rules").textContent = [this.genre.rules, ...notes, this.mode.tip].filter(Boolean).join(" ");
  }

  #dress() {
    const { genre, mode, modeName, work } = this;
    document.title = `${($("#title").textContent = work.bare.title || genre.title)} · cluegrid`;
    $("#facts").textContent = this.factsOf(work);
    // A draft's notes change with it, so they come with each verdict.
    this.showRules(work.kind === "game" ? work.view.notes : []);
    press($$("[data-mode]"), (button) => button.dataset.mode === modeName);
    for (const button of $$("[data-mode]")) button.hidden = !this.offers(button.dataset.mode);
    for (const panel of $$("[data-panel]")) panel.hidden = panel.dataset.panel !== modeName;
    const tools = { ...mode.tools, pan: "Pan" };
    for (const button of $$("[data-tool]")) {
      button.hidden = !tools[button.dataset.tool];
      button.querySelector("use").setAttribute("href", `icons.svg#${{ ...ICONS, ...mode.icons }[button.dataset.tool]}`);
      button.title = button.lastElementChild.textContent = tools[button.dataset.tool] ?? "";
    }
    $("#tools").hidden = $("#history").hidden = !mode.gesture;
    this.chooseTool("mark");
    listControls({ ...mode.controls, ...(mode.history && UNDO_CONTROLS), ...ZOOM_CONTROLS });
  }
}
