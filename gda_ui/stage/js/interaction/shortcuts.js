// Which keys are shortcuts, and when they apply.

/** The keys of Streamlit's own buttons: Back and Next in Lessons, and Leave in the large view. */
const BUTTON_SHORTCUTS = ["PageUp", "PageDown", "Escape"];

/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | undefined}
 */
export function historyCommand({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" ? "redo" : undefined;
}

export function isDialogOpen() {
  return document.querySelector(".stDialog") !== null;
}

/** @param {KeyboardEvent} event */
function stopBehindDialog(event) {
  if (BUTTON_SHORTCUTS.includes(event.key) && isDialogOpen()) event.stopPropagation();
}

/** Keep Streamlit's shortcuts from acting behind a dialog. Calling it again is harmless. */
export function confineShortcuts() {
  // A key passes this element after the dialog has seen it, and before Streamlit's shortcuts do.
  document.documentElement.addEventListener("keydown", stopBehindDialog);
}
