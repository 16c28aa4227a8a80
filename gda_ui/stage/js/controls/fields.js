// Text fields that make one value together, such as the entries of a matrix.

import { element, setAttributes } from "../dom.js";
import { brief } from "../math/numbers.js";
import { isComposingIn, WORD_ABANDONED } from "../interaction/input-method.js";
import { historyCommand } from "../interaction/shortcuts.js";
import { store } from "../sync/page-store.js";

/** @import {Edit} from "../types.js" */

/**
 * The names of so many features.
 * @param {number} dimension
 */
export function featureNames(dimension) {
  return dimension === 1 ? ["x"] : ["x₁", "x₂", "x₃"].slice(0, dimension);
}

/** A text that changes with each reset, example, link, undo and case switch. */
function sceneRevision() {
  return JSON.stringify([store.picture?.revision, store.picture?.constraint]);
}

export class Fields {
  /** Python's refusal of what stands in the fields. */
  refusal = "";
  /** @type {(number | string)[]} */
  #values = [];
  /** @type {Set<number>} the fields that hold the user's text, not the scene's value */
  #typed = new Set();
  /** The number of the edit that Python has not answered yet, or 0. */
  #awaited = 0;
  #unsent = false;
  #revision = "";
  /** The values and the class names when last shown. A refusal is about these. */
  #subject = "";

  /**
   * @param {string} id how the fields' test ids begin
   * @param {number[]} entries for each field, the entry of the value that it shows
   * @param {(texts: any[]) => Edit} toEdit makes the edit, with the entries' texts in place of numbers
   */
  constructor(id, entries, toEdit) {
    this.id = id;
    this.toEdit = toEdit;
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
      "data-testid": `${this.id}-${n}`,
    });
    input.addEventListener("focus", () => {
      input.select();
      store.redraw();
    });
    input.addEventListener("input", () => {
      this.#unsent = true;
      this.entries.forEach((entry, other) => {
        if (entry !== this.entries[n]) return;
        this.#typed.add(other);
        if (other !== n) this.inputs[other].value = input.value;
      });
    });
    input.addEventListener(WORD_ABANDONED, () => {
      // The word had replaced the whole text, so nothing is left to enter.
      if (!input.value) this.#discardText();
    });
    input.addEventListener("blur", () => {
      // A switch to another window leaves the word unfinished.
      if (isComposingIn(input)) return;
      this.#send();
      store.redraw();
    });
    input.addEventListener("keydown", (event) => this.#onKey(event));
    // The browser's own undo would change the text and leave the scene as it is.
    input.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history")) event.preventDefault();
    });
    return input;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Enter") this.#send();
    if (!this.#unsent && !this.refusal) return;
    // While the text is not in the scene, these keys are about the text alone.
    const command = event.key === "Escape" ? "Undo" : historyCommand(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (command === "Undo") this.#discardText();
    store.redraw();
  }

  // Entries that were not typed are sent in full, though their fields may show only four digits.
  #send() {
    if (!this.#unsent) return;
    this.#unsent = false;
    const typed = new Map([...this.#typed].map((n) => [this.entries[n], this.inputs[n].value]));
    // An entry with no field of its own, such as σ₂₂ of a spherical covariance, equals the first.
    const texts = this.#values.map(
      (known, entry) => typed.get(this.entries.includes(entry) ? entry : 0) ?? String(known),
    );
    this.#awaited = store.edit({ ...this.toEdit(texts), typed: true });
  }

  #discardText() {
    this.#typed.clear();
    [this.refusal, this.#awaited, this.#unsent] = ["", 0, false];
  }

  /**
   * @param {(number | string)[]} values
   * @param {(n: number) => string} label
   */
  show(values, label) {
    // A write to the field would end the word that is being typed.
    if (this.inputs.some(isComposingIn)) return;
    const subject = JSON.stringify([values, store.picture?.classes.map(({ name }) => name)]);
    const changed = subject !== this.#subject;
    if (sceneRevision() !== this.#revision && !this.#unsent) this.#discardText();
    this.#values = values;
    this.#subject = subject;
    this.#revision = sceneRevision();
    if (this.#awaited && store.hasAnswered(this.#awaited)) {
      this.refusal = store.reply?.refusals[this.#awaited] ?? "";
      this.#awaited = 0;
      if (!this.refusal && !this.#unsent) this.#discardText();
    } else if (changed && this.refusal && !this.#awaited) {
      // A drag or a new name has made the refusal out of date.
      this.#discardText();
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
