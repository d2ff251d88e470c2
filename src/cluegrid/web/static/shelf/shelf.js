// Keeps every game and draft.
//
// A save never writes over an entry. It adds a new revision, and removes only those that it grew from.
// So if two tabs go different ways from one revision, both ways stay on the shelf. The later gets a new `branch`.

import { post } from "../api.js";
import { workOf } from "../work.js";
import { read, transact } from "./database.js";

// Raised whenever the page comes to need more of a view.
const VIEW_SHAPE = 3;
const token = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const newestFirst = (entries) => entries.sort((a, b) => b.touched - a.touched);

export class Shelf {
  /** Called when another tab has changed the shelf. */
  onnews = () => {};
  /** Called when a save finds that another tab has changed the same work. */
  onfork = () => {};
  /** Called with the error while some work is not stored, and with nothing once all is. */
  ontrouble = () => {};
  /** Work that the browser would not take. It stays in memory, and every later save tries it again. */
  unstored = new Set();
  #channel = new BroadcastChannel("cluegrid");

  /** A stored view is good for the `release` that made it. */
  constructor(release) {
    this.release = `${release}/${VIEW_SHAPE}`;
    this.#channel.onmessage = () => this.onnews();
  }

  keep(work) {
    work.verdict = undefined;
    return Promise.all([...new Set([work, ...this.unstored])].map((each) => this.#write(each)));
  }

  async #write(work) {
    const [wasStored, replaced] = [work.stored, [...work.revisions]];
    work.id ??= token();
    work.revisions.push(token());
    work.touched = Date.now();
    const { entry } = work;
    try {
      const parents = await transact("readwrite", (entries, views) => {
        const found = replaced.map((revision) => entries.getKey(revision));
        for (const revision of replaced) entries.delete(revision);
        entries.add(entry);
        if (!wasStored) views.put({ release: this.release, view: work.view }, work.id);
        entries.transaction.commit(); // At once, so that closing the tab cannot cut it short.
        return found;
      });
      work.stored = true;
      work.revisions = work.revisions.filter((revision) => !replaced.includes(revision));
      this.unstored.delete(work);
      if (!this.unstored.size) this.ontrouble();
      if (wasStored && !parents.some(({ result }) => result) && (await this.#family(work.id)).length > 1) {
        await this.note(work, { branch: token() });
        this.onfork();
      }
      this.#channel.postMessage(null);
    } catch (error) {
      this.unstored.add(work);
      this.ontrouble(error ?? new Error("The write was cut short."));
    }
  }

  /** A failure does no harm, since a view can be asked for again. */
  keepView({ id, view }) {
    if (id) transact("readwrite", (_, views) => views.put({ release: this.release, view }, id)).catch(() => {});
  }

  /** Add entries as they are. Rejects if the browser would not take them. */
  add(added) {
    return transact("readwrite", (entries) => added.map((entry) => entries.put(entry)));
  }

  /** Change what is noted about a game, a draft or an entry, but not its moves. */
  async note(noted, notes) {
    const { revision } = Object.assign(noted, notes);
    if (!revision) return;
    for (const work of this.unstored) if (work.revision === revision) Object.assign(work, notes);
    await transact("readwrite", (entries) => {
      entries.get(revision).onsuccess = ({ target: { result } }) => result && entries.put({ ...result, ...notes });
    }).catch((error) => "deleted" in notes && this.ontrouble(error));
    if ("deleted" in notes) this.#channel.postMessage(null);
  }

  /** Remove entries for good if they are `still` unwanted, and use the room for any work that is waiting. */
  async destroy(doomed, still = ({ deleted }) => deleted) {
    for (const work of this.unstored) {
      if (still(work) && doomed.some(({ revision }) => revision === work.revision)) this.unstored.delete(work);
    }
    await transact("readwrite", (entries, views) => {
      for (const { id, revision } of doomed) {
        entries.get(revision).onsuccess = ({ target: { result } }) => {
          if (!result || !still(result)) return;
          entries.delete(revision);
          entries.index("id").count(id).onsuccess = ({ target }) => target.result || views.delete(id);
        };
      }
    });
    this.#channel.postMessage(null);
    if (!this.unstored.size) this.ontrouble();
    await Promise.all([...this.unstored].map((work) => this.#write(work)));
  }

  /** Every entry, newest first. */
  async list() {
    const stored = await read((entries) => entries.getAll(), []);
    const waiting = [...this.unstored];
    const outgrown = new Set(waiting.flatMap((work) => work.revisions));
    const current = stored.filter(({ revision }) => !outgrown.has(revision));
    return newestFirst([...current, ...waiting.map((work) => ({ ...work.entry, deleted: work.deleted }))]);
  }

  /** Remove the untouched copies of a game that has just been opened. Gives the newest that was played, if any. */
  async mergeCopies({ id, ...opened }) {
    const puzzleOf = ({ puzzle }) => JSON.stringify({ ...puzzle, marks: undefined });
    const positionOf = ({ puzzle, flips }) => JSON.stringify([puzzle.marks, flips]);
    const untouched = (entry) =>
      !(entry.history?.done?.length || entry.history?.undone?.length || entry.watched) &&
      positionOf(entry) === positionOf(opened);
    const puzzle = puzzleOf(opened);
    const games = (await this.list()).filter((entry) => entry.kind === "game" && !entry.deleted);
    const copies = games.filter((entry) => entry.id !== id && entry.touched <= opened.touched);
    const same = copies.filter((entry) => puzzleOf(entry) === puzzle);
    const spare = same.filter(untouched);
    if (spare.length && !this.unstored.size) await this.destroy(spare, () => true).catch(() => {});
    return same.find((entry) => positionOf(entry) !== positionOf(opened));
  }

  async #family(id) {
    return newestFirst(await read((entries) => entries.index("id").getAll(id), []));
  }

  /** What another tab has made of this work, if it has gone on from where this tab is. */
  async successor(work) {
    if (!work?.stored || this.unstored.has(work)) return null;
    const { revision } = work;
    const family = await this.#family(work.id);
    const heirs = family.filter(({ branch }) => branch === work.branch);
    const overtaken = heirs.length === 1 && family.every((entry) => entry.revision !== revision);
    return overtaken && work.revision === revision ? workOf(heirs[0], work.view) : null;
  }

  /** The game or draft of an entry. Only one that an earlier release stored needs the server. */
  async open(entry) {
    const waiting = [...this.unstored].find(({ revision }) => revision === entry.revision);
    if (waiting) return waiting;
    if (entry.problem) throw new Error(entry.problem);
    let kept = await read((_, views) => views.get(entry.id));
    if (kept?.release !== this.release) {
      kept = await post(entry.kind === "draft" ? "draft" : "open", { puzzle: entry.puzzle });
      this.keepView({ id: entry.id, view: kept.view });
    }
    return workOf(entry, kept.view);
  }
}
