// Talking to the server, which in the static page is Python in a worker.

import { UNREACHABLE, call } from "./transport.js";

/** The server gave no verdict on the request, which may yet be a good one. */
export class NoAnswer extends Error {}

/** It could not be reached at all. */
export class Unreachable extends NoAnswer {}

/** Fires "back" when a server that could not be reached answers again. */
export const server = new EventTarget();
const RETRY_MS = 1500;
let retry = null;

async function send(path, options) {
  let response;
  try {
    response = await call(path, options);
  } catch (error) {
    if (options?.signal?.aborted) throw error;
    clearTimeout(retry);
    retry = setTimeout(() => catalogue().catch(() => {}), RETRY_MS);
    throw new Unreachable(`${UNREACHABLE} Your work is kept.`);
  }
  if (retry) {
    clearTimeout(retry);
    retry = null;
    // After the caller has had its answer, which may itself replace the complaint.
    setTimeout(() => server.dispatchEvent(new Event("back")), RETRY_MS / 5);
  }
  const isJson = response.headers.get("content-type") === "application/json";
  const answer = await (isJson ? response.json() : response.blob());
  if (response.ok) return answer;
  throw new (response.status < 500 ? Error : NoAnswer)(answer.error ?? `The server failed, with status ${response.status}.`);
}

export const catalogue = () => send("genres");

export const post = (operation, body, signal) =>
  send(operation, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body), signal });

/** A line of requests in which only the newest counts. Dropping one also ends its search on the server. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /** Resolves to null if the request was overtaken. */
  async post(operation, body) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    try {
      const answer = await post(operation, body, signal);
      return signal.aborted ? null : answer;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}

const MAX_FILE = 11e6;

export function base64(file) {
  if (file.size > MAX_FILE) throw new Error(`The file is past the limit of ${MAX_FILE / 1e6} MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,").pop());
    reader.onerror = () => reject(new Error("The file cannot be read."));
    reader.readAsDataURL(file);
  });
}
