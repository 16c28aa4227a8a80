// Curves that stay where they are during a drag.

import { stroke } from "../drawing/svg.js";

/** @import {Renderer} from "./index.js" */

const CIRCLE_ANGLES = Array.from({ length: 49 }, (_, n) => (n * Math.PI) / 24);

/** @type {Renderer<"Curve">} */
export const Curve = {
  draw(mark, frame) {
    const polylines = frame.camera.pathsToPixels(mark.tracing).map(({ coordinates }) => coordinates);
    frame.labels.addCurve(mark.label, polylines);
    frame.svg.curves += stroke(polylines, mark.stroke, mark.colour || undefined);
  },
};

/** @type {Renderer<"Fan">} */
export const Fan = {
  draw({ curves: { data } }, frame) {
    if (!data) return;
    frame.note = data.note;
    // Each is a path of its own, so that the fan is darker where curves overlap.
    for (const { coordinates } of frame.camera.pathsToPixels(data.tracing)) {
      frame.svg.curves += stroke([coordinates], "faint");
    }
  },
};

/** @type {Renderer<"Callout">} */
export const Callout = {
  draw({ centre: [x, y], radius, label }, frame) {
    const circle = CIRCLE_ANGLES.flatMap((angle) =>
      frame.camera.toPixel([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]),
    );
    frame.labels.addCurve(label, [circle]);
    frame.svg.curves += stroke([circle], "thin");
  },
};
