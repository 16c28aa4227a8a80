// Streamlit shows nothing between a tap and the server's reply. On a hall's slow network, a student would
// take the old "Sent" for the reply to a changed answer.

import { SELECTORS } from "../streamlit.js";

/** Mark a room's status as out of date at a tap. Python's reply to the tap replaces the marked element. */
export function markWaitingRoomTaps() {
  /** @param {Event} event */
  const mark = ({ target }) => {
    if (target instanceof Element && target.closest(SELECTORS.roomButton))
      document.querySelector(".gda-room-status [role=status]")?.classList.add("gda-room-waits");
  };
  addEventListener("click", mark, true);
}
