// What the charts that Plotly draws have in common.

import { store } from "../sync/page-store.js";

// What charts/large.py writes in place of the theme's colours.
const TEXT_PLACEHOLDER = "#000037";
const BACKGROUND_PLACEHOLDER = "#000038";

export const PLOTLY_CONFIG = { displayModeBar: false, showTips: false };
/** How often to look whether Plotly has arrived. */
export const PLOTLY_POLL_MS = 100;

/**
 * A copy of a figure, with the theme's colours.
 * @param {object} figure
 * @param {{color: string, backgroundColor: string}} colours
 * @returns {{data: object[], layout: any}}
 */
export function inThemeColours(figure, { color, backgroundColor }) {
  return JSON.parse(
    JSON.stringify(figure)
      .replaceAll(`"${TEXT_PLACEHOLDER}"`, `"${color}"`)
      .replaceAll(`"${BACKGROUND_PLACEHOLDER}"`, `"${backgroundColor}"`),
  );
}

// After drawing a preview, a chart rests this many times as long as that took.
const REST_PER_DRAWING = 2;

/** Plotly takes longer than a frame, so a chart follows a drag less often than the plot does. */
export class PreviewThrottle {
  #restUntil = 0;
  #timer = 0;

  /** @param {() => void} draw is called now, or else the page is drawn again when the rest is over */
  run(draw) {
    const start = performance.now();
    clearTimeout(this.#timer);
    if (start < this.#restUntil) {
      this.#timer = setTimeout(() => store.redraw(), this.#restUntil - start);
      return;
    }
    draw();
    const end = performance.now();
    this.#restUntil = end + REST_PER_DRAWING * (end - start);
  }
}
