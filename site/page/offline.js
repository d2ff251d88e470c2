// Working offline, and moving to a new version. The shelf is in another store, which none of this touches.

import { showStatus } from "./status.js";

const CHECK_MS = 60 * 60 * 1000;
const { serviceWorker } = navigator;
let isAsked = false;

// Every tab follows a new version, or its next worker would not match its scripts.
let isControlled = Boolean(serviceWorker?.controller);
serviceWorker?.addEventListener("controllerchange", () => {
  if (isControlled) location.reload();
  isControlled = true;
});

function cannot(cause) {
  showStatus("offline", `This page will not work offline: ${cause}.`, { actions: { OK: () => showStatus("offline") } });
}

function offer(registration) {
  showStatus("version", "A new version is ready. Your shelf stays as it is.", {
    actions: { "Use it now": () => registration.waiting?.postMessage("take over"), Later: () => showStatus("version") },
  });
}

/** Called once Python has loaded, so that its files come from the browser's cache and are not fetched twice. */
export async function keepOffline() {
  if (isAsked) return;
  isAsked = true;
  if (!serviceWorker) return cannot(isSecureContext ? "the browser does not allow it" : "its address is not https");
  const registration = await serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration) return serviceWorker.controller || cannot("the browser does not allow it");

  function watch(worker) {
    const isFirst = !registration.active;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && !isFirst) offer(registration);
      if (worker.state === "redundant" && !registration.active) cannot("its files could not all be stored");
    });
  }
  watch(registration.installing);
  registration.onupdatefound = () => watch(registration.installing);
  if (registration.waiting && registration.active) offer(registration);
  // An installed page may stay open for weeks.
  setInterval(() => registration.update().catch(() => {}), CHECK_MS);
}
