// One field for all of the probe's numbers, however many there are, and the decision there.

import { element, setMarkup, setText } from "../dom.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";
import { Fields } from "./fields.js";

export class ProbeText {
  #field = new Fields("probe-text", [0], ([text]) => ({ type: "TypeProbe", text }));
  #decision = element("span");
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element(
    "div",
    { class: "gda-cards gda-probe-fields gda-probe-text" },
    element("b", {}, tr("Probe at")),
    ...this.#field.inputs,
    this.#decision,
    this.#refusal,
  );

  draw() {
    const readouts = store.picture?.readouts ?? {};
    this.#field.show([readouts["probe-text"] ?? ""], () => tr("Probe at"));
    setMarkup(this.#decision, readouts.decision ?? "");
    setText(this.#refusal, this.#field.refusal);
  }
}
