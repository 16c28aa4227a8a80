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
        const [x, y, a, b, c, prior] = edit.parameters.slice(6 * k);
        return { ...old, mean: [x, y], cov: [a, b, c], prior };
      });
    default:
      return undefined;
  }
}
