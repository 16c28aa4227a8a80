// Marks that a control beside the plot shows. They draw nothing on the plot itself.

/** @import {Renderer} from "./index.js" */

/** @type {Renderer<"LossTable">} See controls/loss-table.js. */
export const LossTable = {
  draw() {},
};

/** @type {Renderer<"RocCurve">} See controls/roc-chart.js. */
export const RocCurve = {
  draw() {},
  preview: (mark, edit) => (edit.type === "SetAlpha" ? { ...mark, alpha: edit.alpha } : mark),
};

/** @type {Renderer<"PriorValues">} See controls/prior-fields.js. */
export const PriorValues = {
  draw() {},
};
