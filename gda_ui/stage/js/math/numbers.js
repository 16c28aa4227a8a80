// Rounding, so that a drag leaves numbers that one could have typed.

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * The value, to the largest power of ten that is no more than the resolution.
 * @param {number} value
 * @param {number} resolution
 */
export function roundTo(value, resolution) {
  const step = 10 ** Math.floor(Math.log10(resolution));
  return Number((Math.round(value / step) * step).toPrecision(15)) + 0;
}

/**
 * The least of 1, 2, 5, 10, 20… (or of their tenths) that reaches the size.
 * @param {number} size
 */
export function niceStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}

/**
 * The value in full if that is short, and otherwise to four digits.
 * @param {number} value
 */
export function brief(value) {
  const size = Math.abs(value);
  if (String(value).length <= 7) return String(value);
  if (size >= 1e7 || size < 1e-3) return value.toExponential(2).replace(/\.?0*e\+?/, "e");
  return String(Number(size >= 1000 ? value.toFixed(0) : value.toPrecision(size < 0.1 ? 3 : 4)));
}
