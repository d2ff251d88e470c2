// Exporting the puzzle on the board as a link, text or a picture.

import { linkTo } from "../address.js";
import { server } from "../api.js";
import { $, capital, download } from "../dom.js";
import { printPicture } from "../printing.js";
import { WRITES_PDF } from "../transport.js";
import { Dialog } from "./dialog.js";

// In the order offered. A format that is not here goes last, under its own name.
const FORMATS = {
  puzzlink: "Link: puzz.link",
  "tatham-link": "Link: Simon Tatham's puzzles",
  penpa: "Link: Penpa+",
  page: "Link: this page",
  grid: "Text grid",
  json: "JSON record",
  csv: "CSV",
  matrix: "MATLAB matrix",
  tatham: "Game ID for Simon Tatham's puzzles",
  "tatham-save": "Saved game for Simon Tatham's puzzles",
  pzprv3: "File for puzz.link (pzprv3)",
  janko: "Text for janko.at and puzzlekit",
  non: "Nonogram file (.non)",
  codingame: "Input for CodinGame's contest",
  "one-line": "Sudoku on one line",
};
// The record and its link, which need no server.
const OWN_FORMATS = 2;
const SUFFIXES = { json: "json", csv: "csv", non: "non", "tatham-save": "sav" };

export function exportDialog(app) {
  const dialog = new Dialog("export");
  const { fields } = dialog;
  let texts = new Map();
  const request = () => (fields.marks.checked ? app.work.exported : { puzzle: app.work.bare });

  /** With no texts there is nothing to copy or save, not even that of an earlier puzzle. */
  function show() {
    const { text = "", warnings = [] } = texts.get(fields.format.value) ?? {};
    fields.text.value = text;
    fields.copy.disabled = fields.save.disabled = fields.format.disabled = !text;
    dialog.tell(warnings.map((warning) => `${capital(warning)}.`).join("\n"));
  }

  /** The page holds the record itself, so work can be saved whatever has become of the server. */
  function withoutServer() {
    const { puzzle, flips } = request();
    const warnings = ["the solver does not answer, so only the JSON record and its link are offered"];
    return { texts: [{ format: "json", text: JSON.stringify({ ...puzzle, flips }), warnings }] };
  }

  async function load() {
    if (!dialog.element.open) return;
    fields.marks.parentElement.hidden = !app.work.marked;
    texts = new Map();
    show();
    const answer = (await dialog.ask("texts", request())) ?? (dialog.cutOff && withoutServer());
    if (!answer) return;
    const record = answer.texts.find(({ format }) => format === "json");
    const link = { ...record, format: "page", text: await linkTo(record.text) };
    texts = new Map([...answer.texts, link].map((entry) => [entry.format, entry]));
    const formats = [...new Set([...Object.keys(FORMATS), ...texts.keys()])].filter((format) => texts.has(format));
    const old = fields.format.value;
    fields.format.replaceChildren(...formats.map((format) => new Option(FORMATS[format] ?? format, format, false, format === old)));
    show();
  }

  const fileName = (suffix) => `${app.genre.name}-${app.work.view.size.replaceAll(" ", "-")}.${suffix}`;

  app.addEventListener("show", load);
  server.addEventListener("back", () => texts.size > OWN_FORMATS || load());
  fields.format.onchange = show;
  fields.marks.onchange = load;
  fields.copy.onclick = async () => {
    fields.text.select();
    try {
      await navigator.clipboard.writeText(fields.text.value);
      dialog.tell("Copied.");
    } catch {
      dialog.tell("The browser would not copy it. It is selected, for you to copy.");
    }
  };
  fields.save.onclick = () => download(new Blob([`${fields.text.value}\n`]), fileName(SUFFIXES[fields.format.value] ?? "txt"));
  if (!WRITES_PDF) fields.pdf.textContent = "Print or PDF";
  for (const format of ["svg", "pdf"]) {
    fields[format].onclick = async () => {
      const name = fileName(format);
      const isPrinted = format === "pdf" && !WRITES_PDF;
      const blob = await dialog.ask("picture", { ...request(), format: isPrinted ? "svg" : format });
      if (blob) isPrinted ? printPicture(blob, dialog.element) : download(blob, name);
      // The picture's request took the place of any that was still fetching the texts.
      if (blob && texts.size <= OWN_FORMATS) load();
    };
  }
  $("#export").onclick = () => {
    fields.marks.checked = true;
    dialog.open();
    load();
  };
}
