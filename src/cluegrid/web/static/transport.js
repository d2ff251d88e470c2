// How requests reach Python. The static page has its own file in place of this one.

/** Gives a Response, or rejects if Python cannot be reached. */
export const call = (operation, options) => fetch(`api/${operation}`, options);

export const UNREACHABLE = "The server does not answer: is cluegrid serve still running?";
export const WRITES_PDF = true;
