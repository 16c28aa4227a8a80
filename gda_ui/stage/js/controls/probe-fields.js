// The probe's coordinates, to read and to type, and the decision there.

import { element, setMarkup, setText } from "../dom.js";
import { probeOf } from "../marks/probe.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";
import { COORDINATES, Fields } from "./fields.js";

export class ProbeFields {
  #fields = new Fields("probe-field-0", [0, 1], (at) => ({ type: "MoveProbe", at }));
  #decision = element("span");
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element(
    "div",
    { class: "gda-cards gda-probe-fields" },
    element("b", {}, tr("Probe at")),
    ...this.#fields.inputs,
    this.#decision,
    this.#refusal,
  );

  draw() {
    const probe = probeOf(store.picture);
    if (!probe) return;
    this.#fields.show(probe, (n) => tr("Probe, {coordinate}", { coordinate: COORDINATES[n] }));
    setMarkup(this.#decision, store.picture?.readouts.decision ?? "");
    setText(this.#refusal, this.#fields.refusal);
  }
}
