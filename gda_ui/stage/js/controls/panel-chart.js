// A Plotly chart in the panel. It comes with the picture, so an edit need not rerun the page.

import { element, setAttributes, setMarkup } from "../dom.js";
import { loadedPlotly } from "../streamlit.js";
import { store } from "../sync/page-store.js";
import { isAheadOf, withPreviewedSigmoids } from "./figure-previews.js";
import { PLOTLY_CONFIG, PLOTLY_POLL_MS, PreviewThrottle, inThemeColours } from "./plotly-figure.js";

export class PanelChart {
  #chart = element("div", { class: "gda-panel-chart", "data-testid": "panel-chart", role: "figure" });
  #note = element("div", { class: "gda-readout" });
  root = element("div", {}, this.#chart, this.#note);
  #width = 0;
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#width = contentRect.width;
    store.redraw();
  });
  /** The figure, width and colour that were last drawn. */
  #drawn = { figure: {}, width: 0, color: "" };
  #timer = 0;
  #throttle = new PreviewThrottle();

  constructor() {
    this.#observer.observe(this.root);
  }

  close() {
    this.#observer.disconnect();
    clearTimeout(this.#timer);
    loadedPlotly()?.purge(this.#chart);
  }

  draw() {
    // During a drag there is no mark, and the last chart stays.
    const mark = store.picture?.marks.find((own) => own.type === "PanelChart");
    clearTimeout(this.#timer);
    if (!mark || !store.picture) return;
    const { picture } = store;
    const followsDrags = picture.marks.some(({ type }) => type === "SigmoidCurves");
    this.#chart.classList.toggle("gda-follows-drags", followsDrags);
    this.#chart.hidden = !mark.height;
    setAttributes(this.#chart, { "aria-label": mark.description });
    this.#chart.style.height = `${mark.height}px`;
    setMarkup(this.#note, mark.note);
    if (!loadedPlotly()) this.#timer = setTimeout(() => this.draw(), PLOTLY_POLL_MS);
    else if (!isAheadOf(picture, "SigmoidCurves")) this.#show(mark.figure, mark.height);
    else this.#throttle.run(() => this.#show(withPreviewedSigmoids(mark.figure, picture), mark.height));
  }

  /**
   * @param {object} figure
   * @param {number} height
   */
  #show(figure, height) {
    const [width, drawn, style] = [this.#width, this.#drawn, getComputedStyle(this.#chart)];
    if (
      !width ||
      !height ||
      (figure === drawn.figure && width === drawn.width && style.color === drawn.color)
    )
      return;
    const { data, layout } = inThemeColours(figure, style);
    loadedPlotly().react(this.#chart, data, { ...layout, width, height }, PLOTLY_CONFIG);
    this.#drawn = { figure, width, color: style.color };
  }
}
