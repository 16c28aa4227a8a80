// Text fields that make one value together, such as the entries of a matrix.

import { element, setAttributes } from "./dom.js";
import { brief } from "./numbers.js";
import { store } from "./store.js";

export class Fields {
  /** Python's refusal of what stands in the fields. */
  refusal = "";
  /** @type {(number | string)[]} */
  #values = [];
  /** @type {Set<number>} the fields that hold the user's text, not the scene's value */
  #typed = new Set();
  #awaited = 0;
  #unsent = false;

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
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#send();
      if (event.key !== "Escape") return;
      this.#forget();
      store.redraw();
    });
    return input;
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
    const changed = String(values) !== String(this.#values);
    this.#values = values;
    if (this.#awaited && (store.reply?.ack ?? 0) >= this.#awaited) {
      this.refusal = store.reply?.refusals[this.#awaited] ?? "";
      this.#awaited = 0;
      if (!this.refusal && !this.#unsent) this.#forget();
    } else if (changed && this.refusal && !this.#awaited) {
      // A drag or an undo has moved on from the text that was refused.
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
