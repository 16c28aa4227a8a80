// A text with a button that copies it, and the link from a course page to the whole app.

import { pageUrl } from "../sync/address.js";
import { element, setAttributes, setText } from "../dom.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";

/**
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} whether its text is now on the clipboard
 */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return true;
  } catch {
    // Plain http has no navigator.clipboard, and a frame may be denied it.
    return document.execCommand("copy");
  }
}

export class CopyBox {
  #text = element("code");
  #button = element("button", { type: "button", class: "gda-button" });
  #status = element("span", { role: "status" });
  root = element(
    "div",
    { class: "gda-copy" },
    element("pre", { tabindex: "0" }, this.#text),
    element("div", {}, this.#button, this.#status),
  );

  constructor() {
    this.#button.addEventListener("click", async () => {
      // The clipboard holds one text, so only one box may say that it was copied.
      for (const status of document.querySelectorAll(".gda-copy [role=status]")) setText(status, "");
      const copied = await copy(this.#text);
      setText(
        this.#status,
        copied ? `✓ ${tr("Copied")}` : tr("The browser refused. Copy the selected text yourself."),
      );
    });
  }

  /** @param {{text: string, label: string}} content */
  show({ text, label }) {
    if (text !== this.#text.textContent) setText(this.#status, "");
    setText(this.#text, text);
    setText(this.#button, label);
  }
}

export class OpenAppLink {
  root = element(
    "a",
    { class: "gda-open-app", target: "_blank", rel: "noopener" },
    tr("Open in GDA Explorer"),
  );

  draw() {
    const language = store.reply?.chosen_language;
    const query = [store.reply?.link, language && `lang=${language}`].filter(Boolean).join("&");
    setAttributes(this.root, { href: [pageUrl(), query].filter(Boolean).join("?") });
  }
}
