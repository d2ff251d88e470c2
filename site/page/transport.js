// Requests go to Python in a worker. The answers that the page needs first were prepared when it was built.

import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { showStatus } from "./status.js";

export const UNREACHABLE = "The solver is not running.";
export const WRITES_PDF = false;

const python = new Python({
  onprogress: (share) => showStatus("python", share < 1 ? "Loading the solver…" : "Starting the solver…", { share }),
  onready() {
    showStatus("python");
    keepOffline();
  },
  onfailure: (cause) =>
    showStatus("python", `The solver did not start: ${cause}. You can still play what is on the shelf.`, {
      actions: { "Try again": () => python.start(), Hide: () => showStatus("python") },
    }),
});
addEventListener("online", () => python.failed && python.start());

export async function call(operation, { body, signal } = {}) {
  // The page asks for the genres to learn whether the solver is back.
  if (python.failed && operation !== "first") throw new Error(UNREACHABLE);
  const isPrepared = ["genres", "gallery"].includes(operation) || (operation === "first" && !python.ready);
  const { content, status, type } = isPrepared ? await prepared(operation) : await python.run(operation, body, signal);
  return new Response(content, { status, headers: { "content-type": type } });
}

async function prepared(operation) {
  const response = await fetch(`prepared/${operation}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return { content: response.body, status: 200, type: "application/json" };
}
