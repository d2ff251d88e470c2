// Lines at the foot of the window, about the page itself and not the puzzle.

import { html } from "./dom.js";

const box = document.body.appendChild(html("div", { id: "status" }));

/** Without a text, the line of that name goes. `share` is how much is done, from 0 to 1. */
export function showStatus(name, text, { share, actions = {} } = {}) {
  const old = box.querySelector(`[data-name=${name}]`);
  if (!text) return old?.remove();
  const line = old ?? box.appendChild(html("p", { role: "status" }));
  line.dataset.name = name;
  // A screen reader would read the line again each time that it is replaced.
  if (line.firstChild?.textContent !== text) {
    const buttons = Object.entries(actions).map(([label, onclick]) => html("button", { onclick }, label));
    line.replaceChildren(
      html("span", {}, text),
      ...(share === undefined ? buttons : [html("progress", { ariaLabel: text })]),
    );
  }
  if (share < 1) line.lastChild.value = share;
}
