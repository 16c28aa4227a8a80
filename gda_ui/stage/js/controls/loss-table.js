// The loss table, to read and to type. Tab goes along each row.

import { element, setText } from "../dom.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";
import { Fields } from "./fields.js";

/**
 * @param {number} k
 * @param {string} name
 * @param {"row" | "col"} scope
 */
function header(k, name, scope) {
  const tag = element("span", { class: `gda-tag gda-class-${k}`, title: name }, element("bdi", {}, name));
  return element("th", { scope }, tag);
}

export class LossFields {
  #box = element("div", { class: "gda-scroll" });
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element("div", { class: "gda-cards gda-losses" }, this.#box, this.#refusal);
  /** @type {Fields[][]} */
  #cells = [];
  #layout = "";

  /** @param {string[]} names */
  #build(names) {
    this.#cells = names.map((_, true_class) =>
      names.map(
        (_name, decision) =>
          new Fields(`loss-field-${true_class}-${decision}`, [0], ([loss]) => ({
            type: "SetLoss",
            true_class,
            decision,
            loss,
          })),
      ),
    );
    const inputs = this.#cells.flat().flatMap((cell) => cell.inputs);
    inputs.forEach((input, n) => {
      // A phone has no Tab key, so its Enter key goes on to the next field.
      input.enterKeyHint = inputs[n + 1] ? "next" : "done";
      input.addEventListener("keydown", ({ key }) => key === "Enter" && inputs[n + 1]?.focus());
    });
    const head = element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("th", { rowspan: "2", scope: "col" }, tr("The true class is")),
        element("th", { colspan: String(names.length), scope: "colgroup" }, tr("Loss if the decision is")),
      ),
      element("tr", {}, ...names.map((name, k) => header(k, name, "col"))),
    );
    const rows = this.#cells.map((row, k) =>
      element("tr", {}, header(k, names[k], "row"), ...row.map((cell) => element("td", {}, ...cell.inputs))),
    );
    this.#box.replaceChildren(element("table", { class: "gda-table" }, head, element("tbody", {}, ...rows)));
  }

  draw() {
    const table = store.picture?.marks.find((mark) => mark.type === "LossTable");
    if (!store.picture || !table) return;
    const names = store.picture.classes.map(({ name }) => name);
    if (this.#layout !== JSON.stringify(names)) this.#build(names);
    this.#layout = JSON.stringify(names);
    this.#cells.forEach((row, i) =>
      row.forEach((cell, j) =>
        cell.show([table.rows[i][j]], () =>
          tr("Loss of deciding {decided} when the class is {true}", { decided: names[j], true: names[i] }),
        ),
      ),
    );
    setText(this.#refusal, this.#cells.flat().find((cell) => cell.refusal)?.refusal ?? "");
  }
}
