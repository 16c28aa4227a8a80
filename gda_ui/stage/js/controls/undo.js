// Undo and redo. Native buttons would need the whole page rerun each time one came into use.

import { element } from "../dom.js";
import { historyCommand, isDialogOpen } from "../interaction/shortcuts.js";
import { store } from "../sync/store.js";

/** @type {EventTarget | null} the field that holds text not yet entered */
let unentered = null;

/** @param {Event} event */
function onInput(event) {
  unentered = event.target;
}

function onLeave() {
  unentered = null;
}

/** @param {EventTarget | null} target */
function isTypingIn(target) {
  if (!(target instanceof Element)) return false;
  // These keep the key to themselves while they hold typed text.
  if (target.matches(".gda-cards input")) return false;
  // Once entered, a cost is part of the scene.
  if (target.matches("[class*=st-key-cost-] input[type=text]")) return target === unentered;
  return target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Enter") unentered = null;
  const kind = historyCommand(event);
  if (!kind || isTypingIn(event.target)) return;
  event.preventDefault();
  if (!isDialogOpen()) store.edit({ kind });
}

export class UndoButtons {
  #buttons = /** @type {const} */ (["undo", "redo"]).map((kind) => {
    const icon = element("span", { "aria-hidden": "true" }, kind);
    const button = element("button", { type: "button" }, icon, kind === "undo" ? "Undo" : "Redo");
    button.addEventListener("click", () => store.edit({ kind }));
    return { kind, button };
  });
  root = element("div", { class: "gda-undo" }, ...this.#buttons.map(({ button }) => button));

  constructor() {
    addEventListener("keydown", onKey);
    addEventListener("input", onInput);
    addEventListener("focusout", onLeave);
  }

  close() {
    removeEventListener("keydown", onKey);
    removeEventListener("input", onInput);
    removeEventListener("focusout", onLeave);
  }

  draw() {
    for (const { kind, button } of this.#buttons) {
      button.toggleAttribute("disabled", !store.picture?.history?.[kind]);
    }
  }
}
