// The shelf: every game and draft as a thumbnail, to open, delete or restore.

import { $, html, plural } from "../dom.js";
import { thumbnail } from "../shelf/thumbnail.js";
import { Dialog } from "./dialog.js";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export function shelfDialog(app) {
  const dialog = new Dialog("shelf");
  const { shelf } = app;
  const { undo, empty } = dialog.fields;
  const button = (label, onclick, more) => html("button", { type: "button", onclick, ...more }, label);
  const nameOf = ({ puzzle }) => String(puzzle?.title || app.genreNamed(puzzle?.genre)?.title || "Unreadable work");

  // A long shelf draws only the boards that come into sight.
  const painters = new WeakMap();
  const sight = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
      sight.unobserve(target);
      painters.get(target)();
    }
  });

  // The first click of a double click moves the tiles, so the second would land on another puzzle.
  dialog.element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

  async function setDeleted(entry, deleted) {
    await shelf.note(entry, { deleted });
    dialog.tell(`${deleted ? "Deleted" : "Restored"} ${nameOf(entry)}.`);
    await fill();
    undo.hidden = !deleted;
    undo.onclick = () => setDeleted(entry, false);
    (deleted ? undo : dialog.element.querySelector("[data-close]")).focus();
    if (deleted) app.putAway(entry);
  }

  function tile(entry) {
    const name = nameOf(entry);
    const frame = html("span", { className: "thumbnail" });
    const [facts, progress] = [html("small"), html("small", { className: "progress" })];
    const face = button(frame, () => (entry.deleted ? setDeleted(entry, false) : open(entry)), { className: "face" });
    face.append(html("strong", {}, name), facts, progress);
    face.ariaCurrent = entry.revision === app.work?.revision;
    const verb = entry.deleted ? "Restore" : "Delete";
    const change = button(verb, () => setDeleted(entry, !entry.deleted), {
      className: "link",
      ariaLabel: `${verb} ${name}`,
    });
    const item = html("li", {}, face, html("footer", {}, html("small", {}, WHEN.format(entry.touched)), change));
    painters.set(item, async () => {
      try {
        const work = await shelf.open(entry);
        const { picture, words, share } = thumbnail(work);
        frame.append(picture);
        facts.textContent = app.factsOf(work);
        progress.textContent = work.solved ? work.verdict : [words, work.verdict].filter(Boolean).join(" · ");
        if (share !== undefined) progress.before(html("progress", { value: work.solved ? 1 : share }));
      } catch {
        progress.textContent = "Cannot be shown";
      }
    });
    sight.observe(item);
    return item;
  }

  async function open(entry) {
    dialog.element.close();
    await app.takeDown(entry);
  }

  async function fill() {
    const entries = await shelf.list();
    const deleted = entries.filter((entry) => entry.deleted);
    sight.disconnect();
    $("#kept").replaceChildren(...entries.filter((entry) => !entry.deleted).map(tile));
    $("#deleted").replaceChildren(...deleted.map(tile));
    $("#bin").hidden = !deleted.length;
    $("#bin summary").textContent = `Deleted (${deleted.length})`;
    empty.onclick = async () => {
      if (!confirm(`Remove ${plural(deleted.length, "deleted puzzle")} for good? This cannot be undone.`)) return;
      undo.hidden = true;
      await shelf.destroy(deleted).then(
        () => dialog.tell(""),
        () => dialog.tell("The browser would not remove them.", true),
      );
      fill();
    };
  }

  $("#shelf").onclick = async () => {
    navigator.storage?.persist(); // Otherwise a browser that is short of disk may clear the shelf.
    undo.hidden = true;
    await fill();
    dialog.open();
  };
  return () => dialog.element.open && fill();
}
