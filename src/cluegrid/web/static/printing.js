// Printing a picture alone, where the browser stands in for a PDF library.

import { $, html } from "./dom.js";

export async function printPicture(blob) {
  const drawing = new DOMParser().parseFromString(await blob.text(), "image/svg+xml").documentElement;
  $("#printed")?.remove();
  const sheet = document.body.appendChild(html("div", { id: "printed" }, drawing));
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
