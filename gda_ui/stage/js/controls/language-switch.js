// A button for each language, named in that language.

import { element } from "../dom.js";
import { settings } from "../settings.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";

/** @param {string} language */
function languageButton(language) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  const button = element("button", { type: "button", lang: language }, name);
  button.addEventListener("click", () => store.edit({ type: "SetLanguage", language }));
  return button;
}

// It is built again in each new language, and then takes back the keyboard's focus.
let hadFocus = false;

export class LanguageSwitch {
  #buttons = settings.languages.map(languageButton);
  root = element(
    "div",
    { class: "gda-languages", role: "group", "aria-label": tr("Language") },
    ...this.#buttons,
  );

  close() {
    hadFocus = this.root.contains(document.activeElement);
  }

  draw() {
    for (const button of this.#buttons) {
      const isShown = button.lang === document.documentElement.lang;
      button.setAttribute("aria-pressed", String(isShown));
      if (isShown && hadFocus) button.focus();
    }
    hadFocus = false;
  }
}
