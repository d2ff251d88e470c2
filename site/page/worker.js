// Loads Pyodide and cluegrid, and then answers the jobs that python.js sends.

import { BYTES_TO_LOAD } from "./build.js";
import { withPlainPicture } from "./pictures.js";
import { loadPyodide } from "./python/pyodide.js";

const fetchQuietly = fetch;
let loaded = 0;

async function count(response) {
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    loaded += piece.value.length;
    postMessage({ share: loaded / BYTES_TO_LOAD });
  }
}

// Pyodide neither reports its progress nor gives up on a download that fails, so its downloads pass through here.
globalThis.fetch = async (url) => {
  const fail = () => {
    postMessage({ failure: "its files could not be loaded" });
    return new Promise(() => {});
  };
  const response = await fetchQuietly(url).catch(fail);
  if (!response.ok) return fail();
  count(response.clone()).catch(fail);
  if (String(url).endsWith(".bin")) return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const type = "application/wasm";
  const isMislabelled = String(url).endsWith(".wasm") && response.headers.get("content-type") !== type;
  return isMislabelled ? new Response(response.body, { headers: { "content-type": type } }) : response;
};

async function load() {
  const folder = new URL("python/", import.meta.url).href;
  const [pyodide, packages] = await Promise.all([
    loadPyodide({ indexURL: folder, stdLibURL: `${folder}standard.bin` }),
    fetch(`${folder}packages.bin`).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(packages, "zip");
  return pyodide.pyimport("cluegrid.web.worker").respond;
}

function canRead(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

const refusal = (error, status) => ({ content: JSON.stringify({ error }), status, type: "application/json" });

async function work(respond, { operation, body, wanted }) {
  let request;
  try {
    request = ["preview", "generate"].includes(operation) ? await withPlainPicture(body) : body;
  } catch {
    return { answer: refusal("this image cannot be used here: save it as PNG or JPEG", 400) };
  }
  let cutShort = false;
  const isWanted = () => {
    cutShort ||= wanted !== null && !canRead(wanted);
    return !cutShort;
  };
  try {
    const given = respond(operation, request, isWanted);
    const [content, status, type] = given.toJs();
    given.destroy();
    return { answer: { content, status, type }, cutShort };
  } catch (error) {
    console.error(error);
    // Python may be past saving, as when memory has run out.
    return {
      answer: refusal("The solver failed on this request, and is starting again.", 500),
      crashed: true,
    };
  }
}

try {
  const respond = await load();
  self.onmessage = async ({ data }) => postMessage(await work(respond, data));
  postMessage({ ready: true });
} catch (error) {
  console.error(error);
  postMessage({ failure: "this browser cannot run it" });
}
