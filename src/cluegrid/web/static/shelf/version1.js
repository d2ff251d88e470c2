// Bringing onto the shelf the one game and one draft that version 1 kept in localStorage.

import * as preferences from "../preferences.js";

const KEY = "cluegrid";

/** The same for the same text, so that two tabs that start together make the same entries. */
const fingerprint = (text) => [...text].reduce((hash, sign) => (hash * 31 + sign.codePointAt(0)) % 2 ** 47, 0);

function parsed(text) {
  try {
    const record = JSON.parse(text);
    return record.version === 1 ? record : { problem: "it was stored by another version" };
  } catch {
    return { problem: "it is damaged" };
  }
}

/** Gives the entries that the shelf lacked. The old record goes only when they are safely stored. */
async function adopt(shelf, key) {
  const text = preferences.storedText(key);
  if (text === null) return [];
  const record = parsed(text);
  const entry = (kind, content) => {
    const id = `${kind}-${fingerprint(text)}`;
    return { ...content, id, revision: id, kind, touched: Date.now() };
  };
  const all = record.problem
    ? [entry("game", { problem: record.problem, text })]
    : ["game", "draft"].filter((kind) => record[kind]).map((kind) => entry(kind, record[kind]));
  // If the store was full last time, the user may since have gone on with some of them.
  const shelved = new Set((await shelf.list()).map(({ id }) => id));
  const entries = all.filter(({ id }) => !shelved.has(id));
  if (key === KEY && entries.length === all.length) {
    for (const [name, value] of Object.entries(record.settings ?? {})) preferences.choose(name, value);
    preferences.keepPlace({ mode: record.mode, ...Object.fromEntries(entries.map(({ kind, id }) => [kind, { id }])) });
  }
  try {
    await shelf.add(entries);
    if (preferences.storedText(key) === text) localStorage.removeItem(key);
  } catch (error) {
    shelf.ontrouble(error);
  }
  return entries;
}

/** Also takes the records that version 1 set aside because it could not open them. */
export async function adoptVersion1(shelf) {
  const setAside = preferences.storedKeys().filter((key) => key.startsWith(`${KEY}-unread`));
  for (const key of setAside) await adopt(shelf, key);
  return adopt(shelf, KEY);
}
