// What an edit looks like before Python has answered.

/** @import {Edit, Gaussian, Picture} from "../types.js" */

/**
 * @param {Picture} picture
 * @param {Edit} edit
 * @returns {Picture}
 */
export function preview(picture, { kind, k = 0, value: given = [] }) {
  // Only Python reads typed text.
  if (given.some((part) => typeof part === "string")) return picture;
  const value = /** @type {number[]} */ (given);

  // The probe's label sits on the plot, where an old decision would contradict the colours around it.
  const unlabelled = { ...picture.readouts, "probe-label": "probe" };

  /** @param {(c: Gaussian, n: number) => Gaussian} change */
  const withClasses = (change) => ({
    ...picture,
    classes: picture.classes.map(change),
    readouts: unlabelled,
    arcs: undefined,
    ghost: picture.ghost && { ...picture.ghost, arcs: undefined },
  });

  switch (kind) {
    case "mean":
      return withClasses((c, n) => (n === k ? { ...c, mean: value } : c));
    case "cov":
      return withClasses((c, n) => (n === k || picture.tied ? { ...c, cov: value } : c));
    case "priors":
      return withClasses((c, n) => ({ ...c, prior: value[n] ?? c.prior }));
    case "classes":
      return withClasses((c, n) => {
        const [x, y, a, b, d, prior] = value.slice(6 * n);
        return { ...c, mean: [x, y], cov: [a, b, d], prior };
      });
    case "probe":
      return { ...picture, probe: value, readouts: unlabelled };
    case "point":
      return { ...picture, moved: { ...picture.moved, [k]: value } };
    case "segment":
      return { ...picture, segment: picture.segment && { ...picture.segment, ends: value } };
    case "view":
      return { ...picture, view: value };
    default:
      return picture;
  }
}
