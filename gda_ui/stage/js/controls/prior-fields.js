// A field for each class's prior on Fit. Unlike Streamlit's fields, these keep what is being typed
// while Python answers an earlier one.

import { element, setText } from "../dom.js";
import { store } from "../sync/page-store.js";
import { Fields } from "./fields.js";

export class PriorFields {
  #row = element("div", { class: "gda-prior-fields" });
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element("div", { class: "gda-cards" }, this.#row, this.#refusal);
  /** @type {Fields[]} */
  #fields = [];
  #layout = "";

  /** @param {string[]} names */
  #build(names) {
    this.#fields = names.map(
      (_, k) =>
        new Fields(`typed-prior-${k}`, [0], ([value]) => ({ type: "TypePrior", class_index: k, value })),
    );
    const cells = names.map((name, k) => {
      const tag = element("span", { class: `gda-tag gda-class-${k}`, title: name }, element("bdi", {}, name));
      return element("div", {}, tag, ...this.#fields[k].inputs);
    });
    this.#row.replaceChildren(...cells);
  }

  draw() {
    const priors = store.picture?.marks.find((mark) => mark.type === "PriorValues");
    if (!priors) return;
    if (this.#layout !== JSON.stringify(priors.names)) this.#build(priors.names);
    this.#layout = JSON.stringify(priors.names);
    this.#fields.forEach((field, k) => field.show([priors.values[k]], () => priors.names[k]));
    setText(this.#refusal, this.#fields.find((field) => field.refusal)?.refusal ?? "");
  }
}
