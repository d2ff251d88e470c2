// Keys on the screen, for a board that takes typing.

import { html } from "./dom.js";

/** Digits typed this soon after one another make one number. */
export const NUMBER_MS = 1500;

/** Each key is [name, action], and perhaps the face that it shows in place of its name. */
export function fillKeypad(keypad, keys = []) {
  keypad.hidden = !keys.length;
  keypad.classList.toggle("long", keys.length > 12);
  keypad.replaceChildren(
    ...keys.map(([name, onclick, face = name === "Delete" ? "⌫" : name]) => {
      const button = html("button", { onclick, ariaLabel: name, title: face === name ? "" : name }, face);
      button.onmousedown = (event) => event.preventDefault(); // The board keeps the keyboard.
      return button;
    }),
  );
}
