// The small things that are not work: the settings, and what this tab has on its board.

const SETTING = "cluegrid-setting-";
const PLACE = "cluegrid-place";
const OWN_ADDRESS = "cluegrid-own-address";

/** A browser may refuse all storage. The shelf says so, and these can do without. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const storedText = (key) => attempt(() => localStorage.getItem(key));
export const storedKeys = () => attempt(() => Object.keys(localStorage)) ?? [];
const stored = (key) => attempt(() => JSON.parse(storedText(key)));

export const settings = { live: false, odds: false, theme: null, pace: 1 };

export function loadSettings() {
  for (const name of Object.keys(settings)) settings[name] = stored(SETTING + name)?.value ?? settings[name];
}

export function choose(name, value) {
  settings[name] = value;
  attempt(() => localStorage.setItem(SETTING + name, JSON.stringify({ value })));
}

/** A tab that is reloaded stays where it was. A new one starts where the user last was. */
export const lastPlace = () => attempt(() => JSON.parse(sessionStorage.getItem(PLACE))) ?? stored(PLACE) ?? {};

export function keepPlace(place) {
  attempt(() => sessionStorage.setItem(PLACE, JSON.stringify(place)));
  attempt(() => localStorage.setItem(PLACE, JSON.stringify(place)));
}

/** Whether this tab wrote its address itself, or has a link there that is still to be opened. */
export const addressIsOwn = () => attempt(() => sessionStorage.getItem(OWN_ADDRESS)) === "true";
export const keepAddressOwn = (own) => attempt(() => sessionStorage.setItem(OWN_ADDRESS, own));
