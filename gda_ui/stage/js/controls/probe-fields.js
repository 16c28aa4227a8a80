// The probe's coordinates, to read and to type, and the decision there.

import { element, setMarkup, setText } from "../dom.js";
import { Fields } from "./fields.js";
import { store } from "../sync/store.js";

export class ProbeFields {
  #fields = new Fields("probe", 0, [0, 1]);
  #decision = element("span");
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element(
    "div",
    { class: "gda-cards gda-probe-fields" },
    element("b", {}, "Probe at"),
    ...this.#fields.inputs,
    this.#decision,
    this.#refusal,
  );

  draw() {
    if (!store.picture?.probe) return;
    this.#fields.show(store.picture.probe, (n) => `Probe, x${"₁₂"[n]}`);
    setMarkup(this.#decision, store.picture.readouts.decision ?? "");
    setText(this.#refusal, this.#fields.refusal);
  }
}
