// Keeps a click on the page behind the edits made before it.
//
// Leaving a field sends its edit, and the click that left it follows at once. Streamlit would merge
// the two requests or let one cancel the other, and runs their callbacks in the wrong order.

import { allowNewPage, isElsewhere } from "./address.js";
import { hasUnsentMessage, isIdle, isNative } from "../streamlit.js";
import { store } from "./store.js";

// After this a click goes ahead, for the server may be in a long run that only the click can stop.
const LONGEST_WAIT_MS = 4000;
const PAGE_TABS = ".st-key-links a";
const CURRENT_TAB = ".st-key-current-page a";
const OPEN_IN_EXPLORER = ".st-key-open_in_new button";

/** @type {Set<HTMLElement>} */
const waiting = new Set();
let repeating = false;

function nextFrame() {
  return new Promise(requestAnimationFrame);
}

async function repeatWhenAnswered() {
  const edit = store.unanswered;
  const isAnswered = () => !edit || (((store.reply?.ack ?? 0) >= edit || store.settled) && isIdle());
  const deadline = performance.now() + LONGEST_WAIT_MS;
  document.body.classList.add("gda-click-waits");
  while (performance.now() < deadline && !isAnswered()) await nextFrame();
  // The answer is drawn in the next frame.
  await nextFrame();
  while (hasUnsentMessage()) await nextFrame();
  document.body.classList.remove("gda-click-waits");
  repeating = true;
  for (const control of waiting) control.click();
  repeating = false;
  waiting.clear();
}

/**
 * The control under a click, if its effect depends on the edits. Opening a menu does not.
 * @param {Element} target
 */
function dependentControl(target) {
  const control = target.closest("button, a, label, input[type=checkbox], input[type=radio]");
  if (!(control instanceof HTMLElement) || control.hasAttribute("aria-haspopup")) return null;
  if (control instanceof HTMLLabelElement) return control.querySelector("input");
  return isNative(control) || control.matches(".gda-open-app") ? control : null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (!(target instanceof Element) || !store.reply) return;
  if (target.closest("a") && (altKey || ctrlKey || metaKey || shiftKey)) return;
  const control = dependentControl(target);
  const isCurrentTab = target.closest(CURRENT_TAB) && store.isStaying;
  const isBehind = waiting.size > 0 || store.unanswered > 0 || hasUnsentMessage();
  const mustWait = control && !repeating && isBehind && store.isStaying;
  if (isCurrentTab || mustWait) {
    event.preventDefault();
    event.stopPropagation();
    if (isCurrentTab || !control) return;
    if (waiting.size === 0) void repeatWhenAnswered();
    waiting.add(control);
  } else if (target.closest(`${PAGE_TABS}, ${OPEN_IN_EXPLORER}`)) {
    allowNewPage();
    store.leave();
  } else if (!isElsewhere(store.reply.board)) {
    // Python may answer any click by opening another page.
    allowNewPage();
  }
}

/** Start to watch the page's clicks. */
export function orderClicks() {
  // On the document, where Streamlit's controls can still see that their press has ended.
  document.addEventListener("click", onClick, true);
}
