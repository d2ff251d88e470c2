// Making a puzzle: generated, from a picture, or blank.

import { base64 } from "../api.js";
import { $, capital, html } from "../dom.js";
import { Dialog } from "./dialog.js";

/** Returns the function that makes a puzzle from a picture. */
export function newDialog(app) {
  const dialog = new Dialog("new");
  const { fields, form } = dialog;
  const { genres, levels } = app.catalogue;
  const chosen = () => app.genreNamed(fields.genre.value);

  function adapt() {
    const { operations, tilings, graded, pictures } = chosen();
    const [generates, tiling] = [operations.includes("generate"), fields.tiling.value];
    fields.tiling.replaceChildren(...tilings.map((name) => new Option(capital(name), name, false, name === tiling)));
    fields.tiling.parentElement.hidden = !tilings.length;
    fields.level.parentElement.hidden = !(graded && generates);
    fields.generate.hidden = !generates;
    fields.blank.hidden = !operations.includes("blank");
    fields.choose.hidden = !pictures;
    $("#units").hidden = fields.tiling.selectedIndex < 1;
  }

  $("#genres").append(...genres.filter(({ gesture }) => gesture).map(({ name, title }) =>
    html("label", { className: "choice" }, html("input", { type: "radio", name: "genre", value: name, onchange: adapt }), title)));
  fields.tiling.onchange = adapt;
  fields.level.append(...levels.map((label, index) => new Option(capital(label), label, false, index === 1)));

  function open(genre) {
    fields.genre.value = genre.name;
    adapt();
    dialog.open();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const { name, graded } = chosen();
    const board = { genre: name, size: [fields.rows.valueAsNumber, fields.cols.valueAsNumber], tiling: fields.tiling.value || null };
    if (event.submitter === fields.blank || fields.generate.hidden) dialog.deliver(app, "set", "blank", board);
    else dialog.deliver(app, "play", "generate", { ...board, level: graded ? fields.level.value : null }, "Making a puzzle…");
  };

  function fromPicture(file, genre = genres.find(({ pictures }) => pictures)) {
    open(genre);
    const body = async () => ({ genre: genre.name, picture: await base64(file) });
    dialog.deliver(app, undefined, "generate", body, "Making a puzzle from the picture…");
  }

  dialog.onFile(fields.picture, (file) => fromPicture(file, chosen()));
  $("#new").onclick = () => open(app.genre ?? genres[0]);
  return fromPicture;
}
