// Opening a puzzle that is typed, pasted, chosen or dropped.

import { base64 } from "../api.js";
import { $ } from "../dom.js";
import { Dialog } from "./dialog.js";

export function openDialog(app, fromPicture) {
  const dialog = new Dialog("open");
  const { fields, form } = dialog;
  fields.genre.append(...app.catalogue.genres.toSorted((a, b) => a.title.localeCompare(b.title)).map(({ name, title }) => new Option(title, name)));

  // Kept so that, if its genre is in doubt, the user can choose one and try again.
  let file = null;

  function submit() {
    const genre = fields.genre.value;
    const body = async () => ({ genre, ...(file ? { file: await base64(file) } : { text: fields.text.value }) });
    dialog.deliver(app, undefined, "open", body, "Opening…");
  }

  function hold(given, text = "") {
    file = given;
    Object.assign(fields.text, { value: text, placeholder: file?.name ?? "" });
    fields.picture.hidden = true;
    if (!dialog.element.open) fields.genre.value = "";
  }

  function usePicture(picture) {
    dialog.element.close();
    fromPicture(picture);
  }

  /** A spreadsheet copies its cells both as text and as a picture of them, so text comes first. */
  function receive(given, text = "") {
    const picture = given?.type.startsWith("image/") && given;
    const hasText = text.trim() && text.trim() !== given?.name; // A copied file may bring its name.
    if (picture && !hasText) return usePicture(picture);
    if (!given && !hasText) return;
    if (given && !picture) hold(given);
    else hold(null, text);
    fields.picture.hidden = !picture;
    fields.picture.onclick = () => usePicture(picture);
    submit();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  fields.text.oninput = () => (file = null);
  dialog.onFile(fields.file, receive);
  $("#open").onclick = () => {
    hold(null);
    dialog.open();
  };

  const transfer = (event, data) => {
    if (!data.files.length && $("dialog[open]")) return;
    event.preventDefault();
    receive(data.files[0], data.getData("text/plain"));
  };
  const dropping = (on) => document.body.classList.toggle("dropping", on);
  addEventListener("paste", (event) => transfer(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    dropping(true);
  });
  addEventListener("dragleave", () => dropping(false));
  addEventListener("drop", (event) => {
    dropping(false);
    transfer(event, event.dataTransfer);
  });
}
