// Making a puzzle: generated, from a picture, or blank.

import { Latest, base64, post } from "../api.js";
import { $, capital, html, svg } from "../dom.js";
import { Dialog } from "./dialog.js";

/** Returns the function that takes a picture to make a puzzle from. */
export function newDialog(app) {
  const dialog = new Dialog("new");
  const { fields, form } = dialog;
  const { rows, cols, level } = fields;
  const { levels } = app.catalogue;
  const genres = app.catalogue.genres.filter(({ operations }) => operations.includes("generate") || operations.includes("blank"));
  const chosen = () => app.genreNamed(fields.genre.value);
  let picture = null;
  let wanted = levels[1];
  // The fields changed since the dialog opened. A picture sets the others to Auto.
  const changed = new Set();

  function adapt() {
    const { operations, tilings, graded, pictures, rules } = chosen();
    $("#genre-rules").textContent = rules;
    const [generates, tiling] = [operations.includes("generate"), fields.tiling.value];
    if (!pictures) picture = null;
    fields.tiling.replaceChildren(...tilings.map((name) => new Option(capital(name), name, false, name === tiling)));
    fields.tiling.parentElement.hidden = !tilings.length;
    level.parentElement.hidden = !(graded && generates);
    fields.generate.hidden = !generates;
    fields.blank.hidden = !operations.includes("blank") || Boolean(picture);
    fields.choose.hidden = !pictures;
    $("#units").hidden = fields.tiling.selectedIndex < 1;
    $("#held").hidden = level.options[0].hidden = !picture;
    if (!picture) {
      for (const side of [rows, cols]) side.value ||= side.defaultValue;
      level.value = wanted ||= levels[1];
    }
    rows.required = cols.required = !picture;
    $("#preview").hidden = !picture;
    offerLevels();
  }

  const sizeRequests = new Latest();
  const levelRequests = new Latest();
  const asked = () => ({ genre: chosen().name, form: fields.form.value || null, tiling: fields.tiling.value || null });
  /** Settles once the fields hold the chosen genre's usual size. */
  let sized = null;

  /** A size that the user has typed, or is about to, stays. */
  async function offerSize() {
    const found = await sizeRequests.post("sizes", asked()).catch(() => null);
    if (!found) return;
    cols.parentElement.hidden = found.square && !picture;
    rows.previousElementSibling.textContent = cols.parentElement.hidden ? "Size" : "Rows";
    if (picture) return;
    if (![rows, cols].some((field) => changed.has(field) || field === document.activeElement)) [rows.value, cols.value] = found.size;
    if (found.square) cols.value = rows.value;
    await offerLevels();
  }

  function takeGenre() {
    const { forms } = chosen();
    fields.form.replaceChildren(new Option("Usual", ""), ...forms.map((name) => new Option(capital(name.replaceAll("-", " ")), name)));
    fields.form.parentElement.hidden = !forms.length;
    adapt();
    sized = offerSize();
  }

  let pictured = false;

  async function fillGallery() {
    const found = pictured ? null : await post("gallery", {}).catch(() => null);
    if (!found) return;
    pictured = true;
    for (const radio of $("#genres").querySelectorAll("input")) {
      const { width = 1, height = 1, board = "" } = found.pictures[radio.value] ?? {};
      radio.nextElementSibling.setAttribute("viewBox", `0 0 ${width} ${height}`);
      radio.nextElementSibling.innerHTML = board;
    }
  }

  /** Only the levels that can be counted on at this size. If the size is no good, Generate will say why. */
  async function offerLevels(size = [side(rows), side(cols)]) {
    if (size.includes(null) || level.parentElement.hidden) return levelRequests.cancel();
    const found = await levelRequests.post("levels", { ...asked(), size }).catch(() => null);
    if (!found) return;
    const options = [...level.options].filter(({ value }) => value);
    for (const option of options) option.disabled = !found.levels.includes(option.value);
    // The level that the user wants comes back as soon as the size allows it.
    if (wanted) level.value = found.levels.findLast((label) => levels.indexOf(label) <= levels.indexOf(wanted)) ?? found.levels[0] ?? "";
    $("#lowered").hidden = level.value === wanted;
    $("#lowered").textContent = `${capital(wanted)} is not offered for this genre at this size.`;
  }

  const side = (field) => (field.value ? field.valueAsNumber : null);

  /** Show the picture as cells, and give its size. Null if it cannot be made. */
  async function preview() {
    const file = picture;
    $("#held").textContent = `From ${file.name}.`;
    const found = await dialog.ask("preview", async () => ({ genre: chosen().name, picture: await base64(file), rows: side(rows), cols: side(cols) }));
    if (!found || file !== picture) return null;
    const [height, width] = found.size;
    const d = found.cells.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    $("#preview").replaceChildren(svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The picture as cells" },
      svg("rect", { width, height }), svg("path", { d })));
    if (!document.activeElement.matches("input")) $("#preview").scrollIntoView({ block: "nearest" });
    offerLevels(found.size);
    $("#held").textContent = `From ${file.name}, at ${height} × ${width}. It keeps its shape within the rows and columns that you give.`;
    return found;
  }

  const choice = ({ name, title, rules }) => html("label", { className: "choice", title: rules },
    html("input", { type: "radio", name: "genre", value: name, onchange: takeGenre }), svg("svg", { class: "board", "aria-hidden": true }), title);
  const families = Map.groupBy(genres.toSorted((a, b) => a.title.localeCompare(b.title)), ({ family }) => family);
  $("#genres").append(...app.catalogue.families.filter((family) => families.has(family))
    .map((family) => html("section", {}, html("h3", {}, family), ...families.get(family).map(choice))));

  /** Names come first, so the rules are searched only if none matches. The chosen genre is always one that shows. */
  function search() {
    const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const offered = genres.filter(({ pictures }) => pictures || !picture);
    const having = (texts) => offered.filter((genre) => texts(genre).some((text) => plain(text).includes(plain(fields.search.value))));
    const named = having(({ name, title, aliases, forms }) => [name, title, ...aliases, ...forms]);
    const found = (named.length ? named : having(({ rules, family }) => [rules, family])).map(({ name }) => name);
    const radios = [...$("#genres").querySelectorAll("input")];
    for (const radio of radios) radio.parentElement.hidden = !found.includes(radio.value);
    $("#no-genre").hidden = found.length > 0;
    if (!found.length || found.includes(fields.genre.value)) return;
    fields.genre.value = radios.find(({ value }) => found.includes(value)).value;
    takeGenre();
  }

  fields.search.oninput = search;
  // Typing a name finds it, wherever in the list the focus is.
  $("#genres").onkeydown = ({ key, ctrlKey, metaKey }) => void (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && fields.search.focus());
  fields.form.onchange = () => (sized = offerSize());
  fields.tiling.onchange = adapt;
  level.append(...levels.map((label) => new Option(capital(label), label)));
  form.oninput = ({ target }) => {
    changed.add(target);
    if (target === level) [wanted, $("#lowered").hidden] = [level.value, true];
    if (target === rows && cols.parentElement.hidden) cols.value = rows.value;
    if (target === rows || target === cols) (picture ? preview : offerLevels)();
  };

  function open(genre, file = null) {
    if (!dialog.element.open) changed.clear();
    picture = file;
    if (picture && !changed.has(rows) && !changed.has(cols)) rows.value = cols.value = "";
    if (picture && !changed.has(level)) level.value = wanted = "";
    $("#preview").replaceChildren();
    // The dialog keeps the size and the kind last used, for as long as the genre stays the same.
    const isNew = fields.genre.value !== genre.name || picture;
    fields.genre.value = genre.name;
    fields.search.value = "";
    search();
    (isNew ? takeGenre : adapt)();
    dialog.open();
    fillGallery();
    $("#genres :checked").focus();
    $("#genres :checked").scrollIntoView({ block: "center" });
    if (!picture) return;
    fields.generate.focus();
    preview();
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    const { graded } = chosen();
    dialog.tell("Waiting for the solver…");
    await sized;
    if (!dialog.element.open) return;
    const size = picture ? (await preview())?.size : [side(rows), side(cols)];
    if (!size) return;
    const board = { ...asked(), size };
    if (event.submitter === fields.blank || fields.generate.hidden) return dialog.deliver(app, "set", "blank", board);
    const body = async () => ({ ...board, level: (graded && level.value) || null, ...(picture && { picture: await base64(picture) }) });
    dialog.deliver(app, picture ? undefined : "play", "generate", body, "Making a puzzle…");
  };

  dialog.onFile(fields.picture, (file) => open(chosen(), file));
  $("#new").onclick = () => open(genres.includes(app.genre) ? app.genre : genres[0]);
  return (file) => open([dialog.element.open && chosen(), app.genre, ...genres].find((genre) => genre?.pictures), file);
}
