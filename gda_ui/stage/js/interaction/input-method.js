// Typing through an input method, as for Chinese: letters stand in the field until they become a word.

import { store } from "../sync/page-store.js";

/** The event that a field gets after half a word was taken out of it. */
export const WORD_ABANDONED = "gda-word-abandoned";

/** Safari ends the composition before the key that ends it, which then has only this code to show for it. */
const INPUT_METHOD_KEY_CODE = 229;
/** A composition that ends so shortly before its field loses the focus was ended by that. */
const INTERRUPTION_MS = 50;
const SPELLING = /^[a-z][a-z' ]*$/;

/** @type {CompositionEvent | null} the latest news of a composition, until an ordinary key is pressed */
let latest = null;

/** @param {EventTarget} field */
export function isComposingIn(field) {
  return latest?.target === field && latest.type === "compositionupdate";
}

/**
 * Enter, Esc, Page Down and the like belong to the input method while it composes.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) event.stopImmediatePropagation();
  else latest = null;
}

/** @param {CompositionEvent} event */
function onComposition(event) {
  latest = event;
  if (event.type === "compositionend") store.redraw();
}

/**
 * Leaving a field in mid-word makes the browser keep the spelling, such as "hao'g". Take it out again.
 * @param {FocusEvent} event
 */
function onLeave({ target: field, timeStamp }) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  if (latest?.target !== field) return;
  // The word can be finished on coming back from another window.
  if (isComposingIn(field) && !document.hasFocus()) return;
  // When the page moves or replaces a field, its composition stops without an event.
  const isInterrupted = isComposingIn(field) || timeStamp - latest.timeStamp < INTERRUPTION_MS;
  const spelling = latest.data;
  latest = null;
  // A phone's keyboard composes English words too, and those are meant as they stand.
  if (!isInterrupted || !SPELLING.test(spelling) || matchMedia("(pointer: coarse)").matches) return;
  const end = field.selectionEnd ?? 0;
  if (!field.value.slice(0, end).endsWith(spelling)) return;
  field.setRangeText("", end - spelling.length, end);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.dispatchEvent(new Event(WORD_ABANDONED));
}

/** Keep half a word from being entered, in every field of the page. Call it before other key listeners. */
export function guardInputMethod() {
  addEventListener("keydown", onKey, true);
  addEventListener("compositionupdate", onComposition, true);
  addEventListener("compositionend", onComposition, true);
  addEventListener("blur", onLeave, true);
}
