// A puzzle in the page's address, so that a link shares it. Python reads these links: see formats/page_link.py.

import { base64, NoAnswer, post } from "./api.js";
import { $, capital } from "./dom.js";
import { toast } from "./messages.js";

const KEY = "#puzzle=";
const PAGE = location.href.split("#")[0];
// The history keeps this through a reload, which tells the page's own address from a link that was followed.
const OWN = "own";

export async function linkTo(record) {
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = await base64(await new Response(packed).blob());
  return PAGE + KEY + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The link that the user has followed to come here, if any. */
const followed = () => (history.state !== OWN && location.hash.startsWith(KEY) ? location.href : null);

/** Opens any link that is followed. Otherwise the address holds the puzzle in play, without its marks. */
export function keepAddress(app) {
  let opening = null;

  async function show() {
    const { work } = app;
    const link = work.kind === "game" ? await linkTo(work.bare) : PAGE;
    if (work === app.work && !opening && !followed()) history.replaceState(OWN, "", link);
  }

  async function follow() {
    const link = followed();
    if (!link) return show();
    opening = link;
    try {
      const isInPlay = link === (await linkTo(app.game.bare));
      if (!isInPlay) toast("Opening the link…");
      // The puzzle that is on the board must not be taken for the link's.
      $("main").hidden = !isInPlay;
      const opened = isInPlay ? null : await post("open", { text: link });
      if (opening !== link) return;
      $("main").hidden = false;
      if (opened) app.take(opened, "play");
      else if (app.work !== app.game) app.enter("play");
    } catch (error) {
      $("main").hidden = false;
      toast(`The link could not be opened. ${capital(error.message)}`);
      // It stays in the address, so that a reload tries again.
      if (error instanceof NoAnswer) return;
    } finally {
      if (opening === link) opening = null;
    }
    history.replaceState(OWN, "");
    show();
  }

  app.addEventListener("show", show);
  addEventListener("hashchange", follow);
  follow();
}
