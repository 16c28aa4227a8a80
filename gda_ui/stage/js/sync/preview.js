// What an edit looks like before Python has answered.

import { rendererOf } from "../marks/index.js";

/** @import {Edit, Picture, ShownClass} from "../types.js" */

/**
 * @param {Picture} picture
 * @param {Edit} edit
 * @returns {Picture}
 */
export function preview(picture, edit) {
  // Only Python reads typed text.
  if (edit.typed) return picture;
  if (edit.type === "SetView") return { ...picture, view: edit.view };
  const classes = editedClasses(picture, edit);
  if (classes) {
    const marks = picture.marks.map((mark) => rendererOf(mark).followClasses?.(mark, classes) ?? mark);
    return { ...picture, classes, marks };
  }
  return { ...picture, marks: picture.marks.map((mark) => rendererOf(mark).preview?.(mark, edit) ?? mark) };
}

/**
 * @param {Picture} picture
 * @param {Edit} edit
 * @returns {ShownClass[] | undefined} nothing if the edit is not a drag of the classes
 */
function editedClasses({ classes, constraint }, edit) {
  switch (edit.type) {
    case "SetMean":
      return classes.map((old, k) => (k === edit.class_index ? { ...old, mean: edit.mean } : old));
    case "SetCovariance":
      return classes.map((old, k) =>
        k === edit.class_index || constraint.shared ? { ...old, cov: edit.cov } : old,
      );
    case "SetPriors":
      return classes.map((old, k) => ({ ...old, prior: edit.priors[k] ?? old.prior }));
    case "SetClasses":
      return classes.map((old, k) => {
        const count = edit.parameters.length / classes.length;
        const own = edit.parameters.slice(count * k, count * (k + 1));
        const dimension = old.mean.length;
        return {
          ...old,
          mean: own.slice(0, dimension),
          cov: own.slice(dimension, -1),
          prior: own[count - 1],
        };
      });
    default:
      return undefined;
  }
}
