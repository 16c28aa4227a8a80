// What stays in sight while the page scrolls on a narrow screen. The style sheets act on these classes.

import { SELECTORS } from "../streamlit.js";

const FIELD = `${SELECTORS.workbench} .gda-cards input`;
// Beyond this many pixels, the row of links has left Streamlit's menu behind.
const MENU_SLACK = 12;

/**
 * The plot gives up its place at the top when a field is entered, as the keyboard needs the room.
 * It returns only with a later scroll, because it would cover the control whose tap ends the typing.
 */
export function unpinPlotWhileTyping() {
  const { classList } = document.body;
  const isTyping = () => document.activeElement?.matches(FIELD);
  addEventListener("focusin", () => isTyping() && classList.add("gda-plot-unpinned"));
  // A finger that starts to scroll cancels its pointer. "scroll" also comes when the keyboard closes.
  for (const type of ["pointercancel", "wheel"])
    addEventListener(type, () => isTyping() || classList.remove("gda-plot-unpinned"), { passive: true });
}

/** Streamlit's menu is outside the part that scrolls, and would float over the text. */
export function hideMenuWhileScrolled() {
  /** @param {Event} event */
  const update = ({ target }) => {
    if (target instanceof Element && target.matches(SELECTORS.scroller))
      document.body.classList.toggle("gda-scrolled", target.scrollTop > MENU_SLACK);
  };
  addEventListener("scroll", update, true);
}
