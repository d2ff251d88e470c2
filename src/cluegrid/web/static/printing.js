// Printing a picture alone, where the browser stands in for a PDF library.

import { $, html } from "./dom.js";

/** It stays ready until the dialog closes, since a phone draws the page only after it has said "afterprint". */
export async function printPicture(blob, dialog) {
  const drawing = new DOMParser().parseFromString(await blob.text(), "image/svg+xml").documentElement;
  $("#printed")?.remove();
  const sheet = document.body.appendChild(html("div", { id: "printed" }, drawing));
  dialog.addEventListener("close", () => sheet.remove(), { once: true });
  print();
}
