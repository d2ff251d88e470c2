// Exporting the puzzle on the board as a link, text or a picture.

import { $, capital, download } from "../dom.js";
import { Dialog } from "./dialog.js";

// In the order offered. A format that is not here goes last, under its own name.
const FORMATS = {
  puzzlink: "Link: puzz.link",
  "tatham-link": "Link: Simon Tatham's puzzles",
  penpa: "Link: Penpa+",
  grid: "Text grid",
  json: "JSON record",
  csv: "CSV",
  matrix: "MATLAB matrix",
  tatham: "Game ID for Simon Tatham's puzzles",
  "tatham-save": "Saved game for Simon Tatham's puzzles",
  pzprv3: "File for puzz.link (pzprv3)",
};
const SUFFIXES = { json: "json", csv: "csv", "tatham-save": "sav" };

export function exportDialog(app) {
  const dialog = new Dialog("export");
  const { fields } = dialog;
  let texts = new Map();
  const puzzle = () => (fields.marks.checked ? app.work.record : app.work.bare);

  function show() {
    const { text, warnings } = texts.get(fields.format.value);
    fields.text.value = text;
    dialog.tell(warnings.map(capital).join("\n"));
  }

  async function load() {
    fields.text.value = "";
    const answer = await dialog.ask("texts", { puzzle: puzzle() });
    if (!answer) return;
    texts = new Map(answer.texts.map((entry) => [entry.format, entry]));
    const formats = [...new Set([...Object.keys(FORMATS), ...texts.keys()])].filter((format) => texts.has(format));
    const old = fields.format.value;
    fields.format.replaceChildren(...formats.map((format) => new Option(FORMATS[format] ?? format, format, false, format === old)));
    show();
  }

  const save = (blob, suffix) => download(blob, `${app.genre.name}-${app.work.view.size.replaceAll(" ", "-")}.${suffix}`);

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
  fields.save.onclick = () => save(new Blob([`${fields.text.value}\n`]), SUFFIXES[fields.format.value] ?? "txt");
  for (const format of ["svg", "pdf"]) {
    fields[format].onclick = async () => {
      const blob = await dialog.ask("picture", { puzzle: puzzle(), format });
      if (blob) save(blob, format);
    };
  }
  $("#export").onclick = () => {
    fields.marks.parentElement.hidden = !app.work.record.marks;
    dialog.open();
    load();
  };
}
