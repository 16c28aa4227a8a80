// The Plotly chart of a view, which lies over the stage or leaves it a corner.

import { element, setAttributes, setMarkup, setText } from "../dom.js";
import { turnByTouch } from "../interaction/turn.js";
import { Plot } from "../plot.js";
import { loadedPlotly } from "../streamlit.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";
import { isAheadOf, withPreviewedSlice } from "./figure-previews.js";
import { PLOTLY_CONFIG, PLOTLY_POLL_MS, PreviewThrottle, inThemeColours } from "./plotly-figure.js";

/** @import {MarkOf, Picture} from "../types.js" */

/**
 * How the visitor has turned each kind of 3-D figure. It outlasts a change of page or language.
 * @type {Map<string, object>} by the scene's uirevision
 */
const cameras = new Map();

export class LargeChart {
  /** @type {LargeChart | undefined} the one that has the large plot */
  static shown;

  #text = element("div", { class: "gda-readout gda-view-text" });
  /** @type {any} Plotly adds its own members. */
  #chart = element("div", { "data-testid": "large-chart", role: "figure" });
  #status = element("p", { class: "gda-chart-status" });
  #frame = element("div", { class: "gda-chart-frame" }, this.#chart, this.#status);
  root = element("div", { class: "gda-large-chart" }, this.#text, this.#frame);
  #observer = new ResizeObserver(() => store.redraw());
  /** The figure's version, size and colours when it was last drawn. */
  #drawn = "";
  #timer = 0;
  #throttle = new PreviewThrottle();

  constructor() {
    this.#observer.observe(this.#frame);
    turnByTouch(
      this.#chart,
      () => this.#chart.layout?.scene?.camera,
      (camera) => loadedPlotly().relayout(this.#chart, { "scene.camera": camera }),
    );
  }

  close() {
    this.#observer.disconnect();
    this.#takeRoom(undefined);
  }

  draw() {
    const mark = store.picture?.marks.find((own) => own.type === "LargeChart");
    this.#takeRoom(mark);
    if (!mark || !store.picture) return;
    const { picture } = store;
    const isAhead = isAheadOf(picture, "SliceCurves");
    setMarkup(this.#text, picture.readouts.view ?? "");
    setAttributes(this.#chart, { "aria-label": mark.description });
    setText(this.#status, this.#statusText(mark, isAhead));
    clearTimeout(this.#timer);
    if (!loadedPlotly()) this.#timer = setTimeout(() => this.draw(), PLOTLY_POLL_MS);
    else if (mark.figure?.data && isAhead) this.#showPreview(mark.figure.data, picture);
    else if (mark.figure?.data) this.#show(mark.figure.version, mark.figure.data);
  }

  /**
   * @param {any} figure
   * @param {Picture} picture
   */
  #showPreview(figure, picture) {
    const version = JSON.stringify([
      picture.classes,
      picture.marks.find(({ type }) => type === "SliceCurves"),
    ]);
    this.#throttle.run(() => this.#show(version, withPreviewedSlice(figure, picture)));
  }

  /**
   * @param {MarkOf<"LargeChart">} mark
   * @param {boolean} isPreviewed
   */
  #statusText({ figure }, isPreviewed) {
    if (!loadedPlotly()) return tr("Loading the chart…");
    if (store.overdue) return tr("Waiting for the server. Your changes are kept.");
    if (!figure) return tr("updates when you let go");
    return (store.stale && !isPreviewed) || !figure.data ? tr("updating…") : "";
  }

  /**
   * Tell the style sheets how the large plot is shared.
   * @param {MarkOf<"LargeChart"> | undefined} mark
   */
  #takeRoom(mark) {
    const isAlone = Boolean(mark && !mark.keeps_plane);
    document.body.classList.toggle("gda-chart-alone", isAlone);
    document.body.classList.toggle("gda-chart-with-plane", Boolean(mark?.keeps_plane));
    // A stage that is covered still exchanges edits and pictures, but keys must not reach it.
    Plot.current?.root.toggleAttribute("inert", isAlone);
    LargeChart.shown = mark && this;
    if (mark || !this.#drawn) return;
    loadedPlotly().purge(this.#chart);
    this.#drawn = "";
  }

  /**
   * @param {string} version
   * @param {object} figure
   */
  #show(version, figure) {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    const { color, backgroundColor } = getComputedStyle(this.#frame);
    const wanted = [version, width, height, color, backgroundColor].join();
    if (wanted === this.#drawn || !width || !height) return;
    const { data, layout } = inThemeColours(figure, { color, backgroundColor });
    const { scene } = layout;
    if (scene) scene.camera = cameras.get(scene.uirevision) ?? fitted(scene.camera, width / height);
    loadedPlotly().react(this.#chart, data, { ...layout, width, height }, PLOTLY_CONFIG);
    if (!this.#drawn) {
      // The second comes during a turn, in which a new figure may arrive.
      for (const type of ["plotly_relayout", "plotly_relayouting"]) this.#chart.on(type, this.#keepCamera);
    }
    this.#drawn = wanted;
  }

  /** @param {Record<string, object>} changes */
  #keepCamera = ({ "scene.camera": camera }) => {
    if (camera) cameras.set(this.#chart.layout.scene.uirevision, camera);
  };

  /**
   * Save the chart as it is turned now.
   * @param {string} format "svg" or "png"
   * @param {string} filename without its extension
   * @param {number} scale
   */
  save(format, filename, scale) {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    if (this.#drawn) loadedPlotly().downloadImage(this.#chart, { format, filename, scale, width, height });
  }
}

/**
 * Plotly fits a scene to the chart's height, so in a narrow chart the camera must stand further back.
 * @param {{eye: {x: number, y: number, z: number}}} camera
 * @param {number} aspect the chart's width over its height
 */
function fitted(camera, aspect) {
  const { x, y, z } = camera.eye;
  const distance = Math.max(1, 1.35 / aspect);
  return { ...camera, eye: { x: x * distance, y: y * distance, z: z * distance } };
}
