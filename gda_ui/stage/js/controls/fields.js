// Text fields that make one value together, such as the entries of a matrix.

import { element, setAttributes } from "../dom.js";
import { brief } from "../math/numbers.js";
import { historyCommand } from "../interaction/shortcuts.js";
import { store } from "../sync/store.js";

/** @import {Picture} from "../types.js" */

/** A text that changes with each reset, example, link, undo and case switch. */
function sceneRevision() {
  const { revision, tied, form } = store.picture ?? {};
  return `${revision} ${tied} ${form}`;
}

export class Fields {
  /** Python's refusal of what stands in the fields. */
  refusal = "";
  /** @type {(number | string)[]} */
  #values = [];
  /** @type {Set<number>} the fields that hold the user's text, not the scene's value */
  #typed = new Set();
  #awaited = 0;
  #unsent = false;
  #revision = "";
  /** The values and the class names when last shown. A refusal is about these. */
  #subject = "";

  /**
   * @param {string} kind the edit that the fields make
   * @param {number} k the class
   * @param {number[]} entries for each field, the entry of the value that it shows
   */
  constructor(kind, k, entries) {
    this.kind = kind;
    this.k = k;
    /** Fields may share an entry, which keeps a matrix symmetric. */
    this.entries = entries;
    this.inputs = entries.map((_, n) => this.#input(n));
  }

  /** @param {number} n */
  #input(n) {
    const input = element("input", {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      "data-testid": `${this.kind}-field-${this.k}-${n}`,
    });
    input.addEventListener("focus", () => {
      input.select();
      store.redraw();
    });
    input.addEventListener("input", () => {
      this.#unsent = true;
      this.entries.forEach((entry, twin) => {
        if (entry !== this.entries[n]) return;
        this.#typed.add(twin);
        if (twin !== n) this.inputs[twin].value = input.value;
      });
    });
    input.addEventListener("blur", () => {
      this.#send();
      store.redraw();
    });
    input.addEventListener("keydown", (event) => this.#press(event));
    // The browser's own undo would change the text and leave the scene as it is.
    input.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) event.preventDefault();
    });
    return input;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    if (event.key === "Enter") this.#send();
    if (!this.#unsent && !this.refusal) return;
    // While the text is not in the scene, these keys are about the text alone.
    const command = event.key === "Escape" ? "undo" : historyCommand(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (command === "undo") this.#forget();
    store.redraw();
  }

  // Entries that were not typed go as they are, so showing four digits loses none.
  #send() {
    if (!this.#unsent) return;
    this.#unsent = false;
    const typed = new Map([...this.#typed].map((n) => [this.entries[n], this.inputs[n].value]));
    const value = this.#values.map((known, entry) => typed.get(this.stands(entry)) ?? String(known));
    this.#awaited = store.edit({ kind: this.kind, k: this.k, value });
  }

  /**
   * The entry whose field gives this entry's value.
   * @param {number} entry
   */
  stands(entry) {
    return this.entries.includes(entry) ? entry : 0;
  }

  #forget() {
    this.#typed.clear();
    [this.refusal, this.#awaited, this.#unsent] = ["", 0, false];
  }

  /**
   * @param {(number | string)[]} values
   * @param {(n: number) => string} label
   */
  show(values, label) {
    const subject = JSON.stringify([values, store.picture?.classes.map(({ name }) => name)]);
    const changed = subject !== this.#subject;
    if (sceneRevision() !== this.#revision && !this.#unsent) this.#forget();
    this.#values = values;
    this.#subject = subject;
    this.#revision = sceneRevision();
    if (this.#awaited && (store.reply?.ack ?? 0) >= this.#awaited) {
      this.refusal = store.reply?.refusals[this.#awaited] ?? "";
      this.#awaited = 0;
      if (!this.refusal && !this.#unsent) this.#forget();
    } else if (changed && this.refusal && !this.#awaited) {
      // A drag or a new name has made the refusal out of date.
      this.#forget();
    }
    this.inputs.forEach((input, n) => {
      setAttributes(input, {
        "aria-label": label(n),
        "aria-invalid": String(Boolean(this.refusal) && this.#typed.has(n)),
      });
      const value = values[this.entries[n]];
      const inFull = input === document.activeElement && String(value).length <= 12;
      const shown = typeof value === "number" && !inFull ? brief(value) : String(value);
      if (this.#typed.has(n) || (input.value === shown && input.title === String(value))) return;
      const selected = input === document.activeElement && input.selectionStart !== input.selectionEnd;
      [input.value, input.title] = [shown, String(value)];
      if (selected) input.select();
    });
  }
}
