// What the charts that Plotly draws have in common.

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
