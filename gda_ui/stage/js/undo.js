// Undo and redo. Native buttons would need the whole page rerun each time one came into use.

import { element } from "./dom.js";
import { store } from "./store.js";

/** @param {"undo" | "redo"} kind */
function take(kind) {
  if (store.picture?.history?.[kind] || !store.settled) store.edit({ kind });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  const key = event.key.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  take(key === "y" || event.shiftKey ? "redo" : "undo");
}

export class UndoButtons {
  #buttons = /** @type {const} */ (["undo", "redo"]).map((kind) => {
    const icon = element("span", { "aria-hidden": "true" }, kind);
    const button = element("button", { type: "button" }, icon, kind === "undo" ? "Undo" : "Redo");
    button.addEventListener("click", () => take(kind));
    return { kind, button };
  });
  root = element("div", { class: "gda-undo" }, ...this.#buttons.map(({ button }) => button));

  constructor() {
    addEventListener("keydown", onKey);
  }

  close() {
    removeEventListener("keydown", onKey);
  }

  draw() {
    for (const { kind, button } of this.#buttons) {
      button.toggleAttribute("disabled", !store.picture?.history?.[kind]);
    }
  }
}
