// A link to a file that Python has just made. A web page opens in a new tab, and any other file is saved.

import { element } from "../dom.js";

/** @typedef {{name: string, mimeType: string, text: string, label: string}} MadeFile */

/**
 * Show the link, and follow it at once. It stays for a browser that blocks a new tab without a click.
 * @param {HTMLElement} parent
 * @param {MadeFile} file
 */
export function offerFile(parent, { name, mimeType, text, label }) {
  if (parent.querySelector("a")) return;
  // The address is never revoked, because the new tab needs it for a reload.
  const href = URL.createObjectURL(new Blob([text], { type: `${mimeType};charset=utf-8` }));
  const link = element("a", { href, class: "gda-file-link" }, label);
  if (mimeType === "text/html") link.target = "_blank";
  else link.download = name;
  parent.append(link);
  link.click();
}
