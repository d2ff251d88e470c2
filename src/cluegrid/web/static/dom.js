// Making elements. Children given as strings stay text.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function html(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Show which of a group of buttons is chosen. */
export function press(buttons, isChosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", isChosen(button));
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A cell's name, such as r3c3, stays as it is. */
export const capital = (text) => text.replace(/^.(?!\d)/, (first) => first.toUpperCase());
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
