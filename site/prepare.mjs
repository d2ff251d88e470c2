// Asks the built page's own Python for the answers that the page needs before Python has loaded.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const [pyodideFolder, zips, site] = process.argv.slice(2);
const { loadPyodide } = await import(`${pyodideFolder}/pyodide.mjs`);
const pyodide = await loadPyodide({ stdLibURL: `${zips}/standard.zip` });
pyodide.unpackArchive(new Uint8Array(readFileSync(`${zips}/packages.zip`)), "zip");
const { respond } = pyodide.pyimport("cluegrid.web.worker");

mkdirSync(`${site}/prepared`);
for (const operation of ["genres", "gallery", "first"]) {
  const [content, status] = respond(operation, '{"seed": 1}', () => true).toJs();
  if (status !== 200) throw new Error(new TextDecoder().decode(content));
  writeFileSync(`${site}/prepared/${operation}.json`, content);
}
