// Typing through an input method, as for Chinese: letters stand in the field until they become a word.

import { store } from "../sync/page-store.js";

/** The event that a field gets after half a word was taken out of it. */
export const WORD_ABANDONED = "gda-word-abandoned";

/** Safari ends the composition before the key that ends it, which then has only this code to show for it. */
const INPUT_METHOD_KEY_CODE = 229;
/** A composition that ends so shortly before its field loses the focus was ended by that. */
const INTERRUPTION_MS = 50;
const SPELLING = /^[a-z][a-z' ]*$/;

/** @type {Node | null} */
let composingField = null;
/** @type {CompositionEvent | null} the end of the last composition, until the next key */
let lastEnd = null;

/** @param {Node} container a field, or what holds fields */
export function isComposingIn(container) {
  return container.contains(composingField);
}

/**
 * Enter, Esc, Page Down and the like belong to the input method while it composes.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) event.stopImmediatePropagation();
  else lastEnd = null;
}

/** @param {CompositionEvent} event */
function onStart({ target }) {
  composingField = target instanceof Node ? target : null;
}

/** @param {CompositionEvent} event */
function onEnd(event) {
  [composingField, lastEnd] = [null, event];
  store.redraw();
}

/**
 * Leaving a field in mid-word makes the browser keep the spelling, such as "hao'g". Take it out again.
 * @param {FocusEvent} event
 */
function onLeave({ target: field, timeStamp }) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  if (lastEnd?.target !== field || timeStamp - lastEnd.timeStamp > INTERRUPTION_MS) return;
  // A phone's keyboard composes English words too, and those are meant as they stand.
  if (!SPELLING.test(lastEnd.data) || matchMedia("(pointer: coarse)").matches) return;
  const end = field.selectionEnd ?? 0;
  if (!field.value.slice(0, end).endsWith(lastEnd.data)) return;
  field.setRangeText("", end - lastEnd.data.length, end);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.dispatchEvent(new Event(WORD_ABANDONED));
}

/** Keep half a word from being entered, in every field of the page. Call it before other key listeners. */
export function guardInputMethod() {
  addEventListener("keydown", onKey, true);
  addEventListener("compositionstart", onStart, true);
  addEventListener("compositionend", onEnd, true);
  addEventListener("blur", onLeave, true);
}
