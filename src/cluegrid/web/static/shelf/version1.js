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

/** Gives the entries. The old record goes only when they are safely stored. */
export async function adoptVersion1(shelf) {
  const text = preferences.storedText(KEY);
  if (text === null) return [];
  const record = parsed(text);
  const entry = (kind, content) => {
    const id = `${kind}-${fingerprint(text)}`;
    return { ...content, id, revision: id, kind, touched: Date.now() };
  };
  const entries = record.problem
    ? [entry("game", { problem: record.problem, text })]
    : ["game", "draft"].filter((kind) => record[kind]).map((kind) => entry(kind, record[kind]));
  for (const [name, value] of Object.entries(record.settings ?? {})) preferences.choose(name, value);
  preferences.keepPlace({ mode: record.mode, ...Object.fromEntries(entries.map(({ kind, id }) => [kind, { id }])) });
  try {
    await shelf.add(entries);
    if (preferences.storedText(KEY) === text) localStorage.removeItem(KEY);
  } catch (error) {
    shelf.ontrouble(error);
  }
  return entries;
}
