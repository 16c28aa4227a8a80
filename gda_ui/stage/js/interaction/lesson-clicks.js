// Keeps the second click of a double click from landing on whatever the first one brought.
// Python drops clicks on a step that has gone, which covers a slow server. This covers a fast one.

import { element } from "../dom.js";

const DOUBLE_CLICK_MS = 500;
// A click this soon after the page changed was meant for what was there before.
const REACTION_MS = 250;
const CONTROLS = `:is(.st-key-tools, .st-key-panel, .stDialog) :is(button, summary),
  [role=menuitem]`;
const NAVIGATION = [".st-key-back", ".st-key-next"];

/** @type {MutationObserver | undefined} waits for the lesson to move on after the last click */
let observer;
/** @type {string | undefined} which of Back and Next had the focus when it was pressed */
let focused;

const inLessons = () => document.querySelector(".st-key-page-lessons") !== null;

/**
 * Take the clicks in a rectangle for a while.
 * @param {DOMRect} box
 * @param {number} milliseconds
 */
function cover({ left, top, width, height }, milliseconds) {
  const sheet = element("div", { class: "gda-click-cover" });
  sheet.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  // The control under it keeps the focus, and a menu that has just opened stays open.
  for (const type of ["pointerdown", "mousedown", "click"]) {
    sheet.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  document.body.append(sheet);
  // The time counts from the next frame, which is late on a busy device.
  requestAnimationFrame(() => setTimeout(() => sheet.remove(), milliseconds));
}

/**
 * Cover a rectangle again as the lesson moves on, before the new buttons can be clicked.
 * @param {DOMRect} box
 */
function coverAtNextPlace(box) {
  const navigation = document.querySelector(".st-key-lesson-nav");
  if (!navigation) return;
  const place = () => navigation.innerHTML.match(/next-from-[\w-]+/)?.[0];
  const before = place();
  observer?.disconnect();
  observer = new MutationObserver(() => {
    if ((place() ?? before) === before) return;
    observer?.disconnect();
    cover(box, REACTION_MS);
  });
  observer.observe(navigation, { childList: true, subtree: true, attributeFilter: ["class"] });
}

/** Back and Next are new buttons at each place in a lesson, and a keyboard's user must not lose them. */
export function restoreFocus() {
  const buttons = focused ? document.querySelectorAll(`${focused} button`) : [];
  if (document.activeElement === document.body) {
    for (const button of buttons) if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }
  focused = undefined;
}

addEventListener(
  "click",
  ({ target, detail }) => {
    const control = inLessons() && target instanceof Element && target.closest(CONTROLS);
    if (!control) return;
    focused = NAVIGATION.find((name) => control.closest(name));
    // A click made with a key has no count.
    if (detail === 0) return;
    const box = control.getBoundingClientRect();
    cover(box, DOUBLE_CLICK_MS);
    coverAtNextPlace(box);
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    const button = NAVIGATION.find((name) => document.activeElement?.closest(name));
    const turnsPage = ["PageDown", "PageUp"].includes(event.key) || (button && event.key === "Enter");
    if (!turnsPage || !inLessons()) return;
    focused = button;
    // A key that is held down would run through the answers.
    if (event.repeat) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
