// Of several chosen files, the browser may refuse some and send the rest. Python never hears of the
// refused ones, and empties the uploader that showed them. So their names are kept in a warning.

import { SELECTORS } from "../streamlit.js";

/**
 * Show the dialog's warning with these names, or hide it if there are none.
 * @param {string[]} names
 */
function showWarning(names) {
  const warning = document.querySelector(".gda-refused-files");
  const list = warning?.querySelector("b");
  if (!warning || !list) return;
  list.textContent = names.join(", ");
  warning.toggleAttribute("hidden", names.length === 0);
}

/** @param {Element} uploader */
function checkFiles(uploader) {
  const refused = [...uploader.querySelectorAll(SELECTORS.refusedFileName)];
  // If all were refused, the uploader stays as it is and says so itself.
  if (refused.length > 0 && uploader.querySelector(SELECTORS.acceptedFile)) {
    showWarning(refused.map((name) => name.getAttribute("title") ?? ""));
  }
}

export function warnOfRefusedFiles() {
  /** @type {MutationObserver | undefined} */
  let observer;
  /** @param {Event} event */
  const watch = ({ target }) => {
    const uploader = target instanceof Element && target.closest(SELECTORS.tableUploader);
    if (!uploader) return;
    showWarning([]);
    observer?.disconnect();
    observer = new MutationObserver(() => checkFiles(uploader));
    observer.observe(uploader, { subtree: true, childList: true, attributeFilter: ["aria-invalid"] });
  };
  for (const type of ["change", "drop"]) addEventListener(type, watch, true);
}
