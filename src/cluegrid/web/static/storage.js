// The stored record, as docs/web.md describes it.

import { download } from "./dom.js";
import { toast } from "./messages.js";

const KEY = "cluegrid";
const VERSION = 1;

// Set while the stored record is one that could be neither read nor copied.
let guarded = false;
let warned = false;

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // Storage is switched off, which the first save reports.
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Throws if there is a record that this page cannot read. */
export function load() {
  const text = read(KEY);
  if (text === null) return {};
  const record = JSON.parse(text);
  if (record?.version !== VERSION) throw new Error("it was stored by another version");
  return record;
}

export function save(record) {
  if (guarded || write(KEY, JSON.stringify({ version: VERSION, ...record })) || warned) return;
  toast("This browser will not store your work, so a reload would lose it. Export keeps it.");
  warned = true;
}

/** Keep a record that cannot be read from being overwritten, and offer it as a file. */
export function setAside(error) {
  const text = read(KEY);
  let key = `${KEY}-unread`;
  for (let number = 2; read(key) !== null && read(key) !== text; number++) key = `${KEY}-unread-${number}`;
  guarded = !write(key, text);
  const cause = error instanceof SyntaxError || error instanceof TypeError ? "it is damaged" : error.message;
  const fate = guarded ? "There is no room to set it aside, so new work will not be stored." : "It was set aside.";
  toast(`Your stored work could not be opened: ${cause}. ${fate}`, {
    actions: { "Save a copy": () => download(new Blob([text]), `${key}.json`) },
  });
}

/** Calls `catchUp` when another tab has stored work, as soon as this tab is in sight. */
export function follow(catchUp) {
  let behind = false;
  const look = () => {
    if (!behind || document.hidden) return;
    behind = false;
    catchUp();
  };
  addEventListener("storage", ({ key }) => {
    behind ||= key === KEY;
    look();
  });
  document.addEventListener("visibilitychange", look);
}
