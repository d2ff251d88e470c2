// A puzzle in the page's address, so that a link shares it. Python reads these links: see formats/page_link.py.

import { base64, NoAnswer, post, server } from "./api.js";
import { capital } from "./dom.js";
import { toast } from "./messages.js";
import { addressIsOwn, keepAddressOwn } from "./preferences.js";

const KEY = "#puzzle=";
const PAGE = location.href.split("#")[0];
// A reload brings back the page's own address, which may lag behind the board and is no link to follow.
// The history's state cannot tell them apart: Chromium drops it if the address changes during the reload.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") keepAddressOwn(false);
addEventListener("hashchange", () => keepAddressOwn(false));

/** `record` is JSON text. */
export async function linkTo(record) {
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = await base64(await new Response(packed).blob());
  return PAGE + KEY + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const addressOf = (work) => (work.kind === "game" ? linkTo(JSON.stringify(work.bare)) : PAGE);

/** Opens any link that is followed. Otherwise the address holds the puzzle in play, without its marks. */
export function keepAddress(app) {
  /** The link that is being opened, and one that Python was not there to open. */
  let [opening, unanswered] = [null, null];

  /** Meanwhile the board is out of sight, or its puzzle would be taken for the link's. */
  function awaitLink(link) {
    [opening, unanswered] = [link, null];
    document.body.classList.toggle("opening", Boolean(link));
  }

  async function show() {
    awaitLink(null);
    keepAddressOwn(true);
    const [{ work }, { href }] = [app, location];
    const link = await addressOf(work);
    if (work === app.work && !opening && href === location.href) history.replaceState(null, "", link);
  }

  async function follow(link) {
    if (!link.includes(KEY)) return show();
    awaitLink(link);
    try {
      const isInPlay = link === (await addressOf(app.game));
      if (!isInPlay) toast("Opening the link…");
      const opened = isInPlay ? null : await post("open", { text: link });
      if (opening !== link) return;
      if (opened) app.take(opened, "play");
      else if (app.work !== app.game) app.enter("play");
      else show();
    } catch (error) {
      if (opening !== link) return;
      toast(`The link could not be opened. ${capital(error.message)}`);
      if (!(error instanceof NoAnswer)) return show();
      // It stays in the address until the user moves on, so that a reload tries again.
      awaitLink(null);
      unanswered = link;
    }
  }

  app.addEventListener("show", show);
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
  server.addEventListener("back", () => unanswered && follow(unanswered));
  follow(addressIsOwn() ? "" : location.href);
}
