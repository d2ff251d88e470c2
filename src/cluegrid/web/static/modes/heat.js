// The heat map: each covered cell tinted by its chance of a mine.

import { Latest } from "../api.js";
import { $, svg } from "../dom.js";
import { choose, settings } from "../preferences.js";

/** Only a certainty is 0 or 100. */
function percent(chance) {
  const rounded = Math.round(100 * chance);
  return rounded === 0 && chance > 0 ? "<1" : rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

function drawCell(view, cell, chance, isSafest) {
  const [x, y] = view.spots[cell];
  const points = view.cell_points[cell].map((point) => view.points[point]).join(" ");
  const kind = chance === 0 ? "safe" : "risky";
  // Most chances are small, so the scale is stretched there.
  const tint = svg("polygon", { points, class: kind, "fill-opacity": (chance && 0.06 + 0.6 * chance ** 0.7) || 0.3 });
  const ring = isSafest ? [svg("circle", { class: "safest", cx: x, cy: y, r: 17.5 })] : [];
  return svg("g", {}, tint, ...ring, svg("text", { x, y: y + 4.5 }, percent(chance), svg("tspan", {}, "%")));
}

export function heatMap({ board, game, genre }) {
  const offered = genre.operations.includes("odds");
  const requests = new Latest();
  const layer = svg("g", { class: "heat" });

  async function refresh() {
    requests.cancel();
    if (!offered || !settings.odds) return draw({}, "");
    const found = await requests.post("odds", game.request).catch((error) => draw({}, error.message));
    if (found?.status === "none") draw({}, "No layout of mines fits the numbers and the cells that you marked safe.");
    else if (found)
      draw(
        found,
        found.safest ? `The ring is on the safest cell, r${found.safest[0] + 1}c${found.safest[1] + 1}.` : "",
      );
  }

  function draw({ odds, safest }, words) {
    const best = safest && safest[0] * game.view.cols + safest[1];
    layer.replaceChildren(
      ...(odds ?? [])
        .flat()
        .flatMap((chance, cell) => (chance === null ? [] : [drawCell(game.view, cell, chance, cell === best)])),
    );
    $("#odds-note").textContent = words;
  }

  if (offered) board.layers.marks.before(layer);
  $("#odds-switch").hidden = !offered;
  $("#odds").checked = settings.odds;
  $("#odds").onchange = ({ target }) => {
    choose("odds", target.checked);
    refresh();
  };
  return { refresh, leave: () => requests.cancel() };
}
