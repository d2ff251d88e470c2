// The stored record, as docs/web.md describes it.

import { toast } from "./messages.js";

const KEY = "cluegrid";
const VERSION = 1;

/** Throws if there is a record that this page cannot read. */
export function load() {
  const text = localStorage.getItem(KEY);
  if (text === null) return {};
  const record = JSON.parse(text);
  if (record?.version !== VERSION) throw new Error("it was stored by another version");
  return record;
}

let warned = false;

function write(key, text) {
  try {
    localStorage.setItem(key, text());
  } catch {
    if (!warned) toast("This browser will not store your work, so a reload would lose it. Export keeps it.");
    warned = true;
  }
}

export const save = (record) => write(KEY, () => JSON.stringify({ version: VERSION, ...record }));

/** Keep a record that cannot be read from being overwritten. */
export const setAside = () => write(`${KEY}-unread`, () => localStorage.getItem(KEY));
