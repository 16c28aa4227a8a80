// Makes a click on the page wait until Python has answered the edits made before it.
//
// Leaving a field sends its edit, and the click that left it follows at once. Streamlit would merge
// the two requests or let one cancel the other, and runs their callbacks in the wrong order.

import { allowNewPage, isOnOtherPage } from "./address.js";
import { hasUnsentMessage, isIdle, isNative, SELECTORS } from "../streamlit.js";
import { store } from "./page-store.js";

// After this a click goes ahead, because the server may be in a long run that only the click can stop.
const MAX_WAIT_MS = 4000;

/** @type {Set<HTMLElement>} */
const heldControls = new Set();
let repeating = false;

function nextFrame() {
  return new Promise(requestAnimationFrame);
}

async function repeatWhenAnswered() {
  const edit = store.lastUnanswered;
  const isAnswered = () => !edit || (store.hasAnswered(edit) && isIdle());
  const deadline = performance.now() + MAX_WAIT_MS;
  document.body.classList.add("gda-click-waits");
  while (performance.now() < deadline && !isAnswered()) await nextFrame();
  // The answer is drawn in the next frame.
  await nextFrame();
  while (hasUnsentMessage()) await nextFrame();
  document.body.classList.remove("gda-click-waits");
  repeating = true;
  for (const control of heldControls) control.click();
  repeating = false;
  heldControls.clear();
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
  const isCurrentTab = target.closest(SELECTORS.currentPageTab) && store.isPageStaying;
  const isBehind = heldControls.size > 0 || store.lastUnanswered > 0 || hasUnsentMessage();
  const mustWait = control && !repeating && isBehind && store.isPageStaying;
  if (isCurrentTab || mustWait) {
    event.preventDefault();
    event.stopPropagation();
    if (isCurrentTab || !control) return;
    if (heldControls.size === 0) void repeatWhenAnswered();
    heldControls.add(control);
  } else if (target.closest(`${SELECTORS.pageTab}, ${SELECTORS.otherPageButton}`)) {
    allowNewPage();
    store.leavePage();
  } else if (!isOnOtherPage(store.reply.board)) {
    // Python may answer any click by opening another page.
    allowNewPage();
  }
}

/** Start to watch the page's clicks. */
export function holdClicksBehindEdits() {
  // On the document, where Streamlit's controls can still see that their press has ended.
  document.addEventListener("click", onClick, true);
}
