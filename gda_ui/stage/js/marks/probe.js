// The probe: the point at which Bayes' rule is worked out.

import { moveGesture } from "../interaction/move.js";
import { brief } from "../math/numbers.js";
import { tr } from "../text.js";

/** @import {Picture} from "../types.js" */
/** @import {Renderer} from "./index.js" */

/**
 * Where the picture's probe is, if it has one.
 * @param {Picture | undefined} picture
 */
export function probeOf(picture) {
  return picture?.marks.find((mark) => mark.type === "Probe")?.at;
}

/** @type {Renderer<"Probe">} */
export const Probe = {
  draw(mark, { camera, labels, svg }) {
    const at = camera.toPixel(mark.at);
    if (!camera.shows(at)) return;
    labels.writeBeside(mark.label || tr("probe"), [at], { gap: 15 });
    svg.guides +=
      `<g transform="translate(${at.join(" ")})" stroke="currentColor" stroke-width="1.8" fill="none">` +
      `<circle r="7.5"/><path d="M-12 0h8M4 0h8M0 -12v8M0 4v8"/></g>`;
  },
  // The label names a decision, and an old one would contradict the colours around it.
  preview: (mark, edit) => (edit.type === "MoveProbe" ? { ...mark, at: edit.at, label: "" } : mark),
  followClasses: (mark) => ({ ...mark, label: "" }),
};

/** @type {Renderer<"ProbeHandle">} */
export const ProbeHandle = {
  draw(_mark, frame) {
    const probe = probeOf(frame.picture);
    if (!probe) return;
    const [x, y] = probe.map(brief);
    frame.addHandle({
      id: "probe",
      at: frame.camera.toPixel(probe),
      className: "gda-probe-handle gda-class-0",
      label: tr("Probe, at {x}, {y}. Arrow keys move it.", { x, y }),
      gesture: moveGesture(probe, frame.camera, (at) => ({ type: "MoveProbe", at })),
    });
  },
};
