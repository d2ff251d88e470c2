// What the dialogs share: a message line, and requests that end when the dialog closes.

import { Latest, Unreachable, server } from "../api.js";
import { $, $$, capital, html } from "../dom.js";

export class Dialog {
  requests = new Latest();
  /** Whether the message says that the server cannot be reached. */
  cutOff = false;

  constructor(name) {
    this.element = $(`#${name}-dialog`);
    this.form = this.element.querySelector("form");
    this.fields = this.form.elements;
    this.element.querySelector("[data-close]").onclick = () => this.element.close();
    this.element.onclose = () => this.element.open || this.requests.cancel();
    server.addEventListener("back", () => this.cutOff && this.tell(""));
  }

  open() {
    this.tell("");
    if (!this.element.open) this.element.showModal();
  }

  tell(text, bad = false) {
    this.cutOff = false;
    const message = this.element.querySelector(".message");
    message.textContent = capital(text);
    message.classList.toggle("bad", bad);
    if (text) message.scrollIntoView({ block: "nearest" });
  }

  /** Null if it failed, which the dialog then says, or was overtaken. `body` may be a function that reads a file. */
  async ask(operation, body, busy = "") {
    this.tell(busy);
    const stop = () => {
      this.requests.cancel();
      this.tell("Stopped.");
    };
    if (busy) this.element.querySelector(".message").append(" ", html("button", { type: "button", className: "link", onclick: stop }, "Stop"));
    try {
      const answer = await this.requests.post(operation, typeof body === "function" ? await body() : body);
      if (answer) this.tell("");
      return answer;
    } catch (error) {
      this.open();
      this.tell(error.message, true);
      this.cutOff = error instanceof Unreachable;
      return null;
    }
  }

  /** Hand the puzzle that a request gives to the page. */
  async deliver(app, mode, ...request) {
    const opened = await this.ask(...request);
    if (!opened) return;
    for (const dialog of $$("dialog[open]")) dialog.close();
    app.take(opened, mode);
  }

  /** Let the "choose" button pick a file. */
  onFile(field, handler) {
    this.fields.choose.onclick = () => field.click();
    field.onchange = () => {
      const [file] = field.files;
      field.value = "";
      if (file) handler(file);
    };
  }
}
