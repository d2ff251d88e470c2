// The heat map: each covered cell tinted by its chance of a mine.

import { Latest } from "../api.js";
import { $, svg } from "../dom.js";
import { choose, settings } from "../preferences.js";

/** Only a certainty is 0 or 100. */
function percent(chance) {
  const rounded = Math.round(100 * chance);
  return rounded === 0 && chance > 0 ? "<1" : rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

/** A flag fills its cell, so its chance goes on a disc above it. */
function drawCell(view, cell, chance, isSafest, isFlagged) {
  const [x, y] = view.spots[cell];
  const points = view.cell_points[cell].map((point) => view.points[point]).join(" ");
  const kind = chance === 0 ? "safe" : "risky";
  // Most chances are small, so the scale is stretched there.
  const tint = svg("polygon", { points, class: kind, "fill-opacity": (chance && 0.06 + 0.6 * chance ** 0.7) || 0.3 });
  const ring = isSafest ? [svg("circle", { class: "safest", cx: x, cy: y, r: 17.5 })] : [];
  const ground = isFlagged ? svg("circle", { class: "flagged", cx: x, cy: y, r: 16 }) : tint;
  return svg("g", {}, ground, ...ring, svg("text", { x, y: y + 4.5 }, percent(chance), svg("tspan", {}, "%")));
}

export function heatMap({ board, game, genre }) {
  const offered = genre.operations.includes("odds");
  const requests = new Latest();
  const [under, over] = [0, 1].map(() => svg("g", { class: "heat" }));

  async function refresh() {
    requests.cancel();
    if (!offered || !settings.odds) return draw({}, "");
    const found = await requests.post("odds", game.request).catch((error) => draw({}, error.message));
    if (found?.status === "none") draw({}, "No layout of mines fits the numbers and the cells that you marked safe.");
    else if (found) draw(found, found.safest ? advice(found) : "");
  }

  const cellOf = ([row, col]) => row * game.view.cols + col;
  const isFlagged = (cell) => game.history.values[cell] === 1;

  function advice({ odds, safest }) {
    const [row, col] = safest;
    if (odds[row][col] === 1) return "Every covered cell is a mine.";
    const aside = isFlagged(cellOf(safest)) ? ", which you have flagged" : "";
    return `The ring is on the safest cell, r${row + 1}c${col + 1}${aside}.`;
  }

  function draw({ odds = [], safest }, words) {
    const best = safest && cellOf(safest);
    under.replaceChildren();
    over.replaceChildren();
    for (const [cell, chance] of odds.flat().entries()) {
      const flagged = isFlagged(cell);
      if (chance === null || (flagged && chance === 1)) continue;
      (flagged ? over : under).append(drawCell(game.view, cell, chance, cell === best && chance < 1, flagged));
    }
    $("#odds-note").textContent = words;
  }

  if (offered) {
    board.layers.marks.before(under);
    board.layers.marks.after(over);
  }
  $("#odds-switch").hidden = !offered;
  $("#odds").checked = settings.odds;
  $("#odds").onchange = ({ target }) => {
    choose("odds", target.checked);
    refresh();
  };
  return { refresh, leave: () => requests.cancel() };
}
