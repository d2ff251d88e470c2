"use strict";

const byId = (id) => document.getElementById(id);
const story = JSON.parse(byId("story").textContent);
const { frames } = story;
const last = frames.length - 1;
const WHOLE = -1; // The `part` that stands for a frame itself, not one of its subframes.
const LEGIBLE_SCALE = 0.5;
const DEEPEST = 6; // Cases within more cases than this are indented no further.

const stage = byId("stage");
stage.innerHTML = story.board;
const board = stage.querySelector("svg");
const size = board.viewBox.baseVal;
stage.style.setProperty("--width", `${size.width}px`);
stage.style.setProperty("--height", `${size.height}px`);
const addLayer = () => board.lastElementChild.appendChild(document.createElementNS(board.namespaceURI, "g"));
const marksLayer = addLayer();
const earlierLayer = addLayer();
earlierLayer.id = "earlier";
const litLayer = addLayer();
addLayer().innerHTML = markup([story.cover]);

// Any board along the way has just the first so many of all the marks.
const allMarks = [];
for (const frame of frames) {
  frame.marksBefore = allMarks.length;
  let before = allMarks.length;
  for (const subframe of frame.subframes) {
    subframe.marksBefore = before;
    before += subframe.marks?.length ?? 0;
  }
  for (const mark of frame.marks) allMarks.push(mark);
}

let index = 0;
let part = WHOLE;
let marksShown = 0;
let listed = null;

function markup(pieces) {
  const group = ([role, elements]) => `<g class="${role}" ${story.roles[role]}>${elements}</g>`;
  return pieces.map((piece) => `<g>${story.pieces[piece].map(group).join("")}</g>`).join("");
}

/** What is still supposed when a link is reached. The marks of a closed case are not among them. */
function standing(links, link) {
  const pieces = [];
  for (let at = link.after ?? null; at !== null; at = links[at].base) pieces.push(...links[at].stays);
  return pieces;
}

function drawBoard(shown) {
  for (; marksShown > shown.marksBefore; marksShown--) marksLayer.lastChild.remove();
  marksLayer.insertAdjacentHTML("beforeend", markup(allMarks.slice(marksShown, shown.marksBefore)));
  marksShown = shown.marksBefore;
  earlierLayer.innerHTML = markup(standing(frames[index].subframes, shown));
  litLayer.innerHTML = markup(shown.layer);
  stage.classList.toggle("solved", index === last && story.status === "solved");
  followHighlights();
}

function followHighlights() {
  if (!litLayer.firstChild) return;
  const lit = litLayer.getBoundingClientRect();
  const view = stage.getBoundingClientRect();
  if (lit.left >= view.left && lit.right <= view.right && lit.top >= view.top && lit.bottom <= view.bottom) return;
  // The middle of scattered highlights may have none near it.
  const fits = lit.width <= view.width && lit.height <= view.height;
  (fits ? litLayer : litLayer.firstChild).scrollIntoView({ block: "center", inline: "center" });
}

function listParts(frame) {
  listed = frame;
  const items = frame.subframes.map((subframe, number) => {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    button.textContent = `${number + 1}. ${subframe.text}`;
    item.style.setProperty("--depth", Math.min(subframe.depth ?? 0, DEEPEST));
    button.onclick = () => show(index, number);
    return item;
  });
  byId("parts").replaceChildren();
  for (const item of items) byId("parts").append(item);
}

function markPart() {
  const list = byId("parts");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[part];
  item.firstChild.setAttribute("aria-current", true);
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

function show(newIndex, newPart = WHOLE) {
  const previous = index;
  index = Math.max(0, Math.min(last, newIndex));
  part = newPart;
  const frame = frames[index];
  const shown = frame.subframes[part] ?? frame;
  if (index !== previous) byId("story-panel").scrollTop = 0;
  byId("parts").hidden = part === WHOLE;
  if (part !== WHOLE && listed !== frame) listParts(frame);
  if (part !== WHOLE) markPart();
  byId("title").textContent = shown.title;
  byId("text").textContent = shown.text;
  const [enter, leave] = frame.technique
    ? ["Follow the what-if", "Back to the conclusion"]
    : ["Show each step", "Group these steps"];
  byId("open").textContent = part === WHOLE ? enter : leave;
  byId("open").hidden = !frame.subframes.length;
  byId("slider").value = index;
  byId("slider").setAttribute("aria-valuetext", frame.title);
  byId("back").setAttribute("aria-disabled", index === 0);
  byId("next").setAttribute("aria-disabled", index === last);
  drawBoard(shown);
}

function next() {
  const { subframes, technique } = frames[index];
  if (part === WHOLE) show(index + 1);
  else if (part + 1 < subframes.length) show(index, part + 1);
  else show(technique ? index : index + 1); // A what-if's chain leads to its conclusion.
}

function back() {
  if (part === WHOLE) show(index - 1);
  else show(index, part - 1);
}

function deeper() {
  if (part + 1 < frames[index].subframes.length) show(index, part + 1);
}

function zoom(zoomed) {
  stage.classList.toggle("zoomed", zoomed);
  byId("zoom").textContent = zoomed ? "Whole board" : "Zoom in";
  followHighlights();
}

function fitStage() {
  const tooSmall = Math.min(stage.offsetWidth / size.width, stage.offsetHeight / size.height) < LEGIBLE_SCALE;
  // The button takes room from the stage, so once offered it stays.
  if (tooSmall && byId("zoom").hidden) {
    byId("zoom").hidden = false;
    zoom(true);
  }
}

const KEYS = {
  ArrowRight: next,
  ArrowLeft: back,
  ArrowDown: deeper,
  ArrowUp: () => show(index),
  Escape: () => show(index),
  Home: () => show(0),
  End: () => show(last),
};

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
window.addEventListener("resize", fitStage);
byId("next").onclick = next;
byId("back").onclick = back;
byId("open").onclick = () => show(index, part === WHOLE ? 0 : WHOLE);
byId("zoom").onclick = () => zoom(!stage.classList.contains("zoomed"));
byId("slider").max = last;
byId("slider").oninput = (event) => show(Number(event.target.value));
byId("rules").textContent = story.rules;
fitStage();
show(0);
