// The plot: its layers from back to front, and what it listens to.

import { drawBoundaries } from "./marks/boundaries.js";
import { Camera } from "./math/camera.js";
import { drawConstruction, drawSegment } from "./marks/construction.js";
import { element, setMarkup, setText } from "./dom.js";
import { ignoreDoubleClicks } from "./interaction/double-click.js";
import { drawEllipses, drawMeans, drawProbe } from "./marks/gaussians.js";
import { drawGrid } from "./drawing/grid.js";
import { Handles } from "./interaction/handles.js";
import { Labels, PAPER } from "./drawing/svg.js";
import { Marks, sampleOf } from "./marks/points.js";
import { PointTool } from "./interaction/point-tool.js";
import { navigable } from "./interaction/pan-zoom.js";
import { Regions } from "./marks/regions.js";
import { confineShortcuts } from "./interaction/shortcuts.js";
import { store } from "./sync/store.js";

/** @import {Picture} from "./types.js" */

const svg = (tag = "svg") => document.createElementNS("http://www.w3.org/2000/svg", tag);

const FEW_POINTS = 60;
/** The pages on which the visitor has already dragged, and needs no hint. */
const touched = new Set();

export class Plot {
  /** @type {Plot | undefined} the one on the page */
  static current;

  root = element("div", {
    class: "gda-stage",
    "data-testid": "stage",
    role: "application",
    "aria-label":
      "Plot of the classes and their boundary. Arrow keys pan; plus and minus zoom; 0 fits the view.",
    tabindex: "0",
  });
  #regions = new Regions();
  // Separate drawings, so that the browser repaints only the one that changed.
  #layers = { grid: svg(), lines: svg() };
  #marks = new Marks();
  #pointTool = new PointTool(this.root, this.#marks, () => this.#camera());
  #handles = new Handles();
  #status = element("p", { class: "gda-status" });
  #size = { width: 0, height: 0, font: 16 };
  #observer = new ResizeObserver(() => this.#measure());

  constructor() {
    const layers = [this.#layers.grid, this.#regions.canvas, this.#marks.canvas, this.#layers.lines];
    for (const layer of layers) layer.ariaHidden = "true";
    const buttons = navigable(this.root, () => this.#camera());
    this.root.append(...layers, this.#handles.root, this.#pointTool.cursor, this.#status, buttons);
    this.#observer.observe(this.root);
    Plot.current = this;
    ignoreDoubleClicks();
    confineShortcuts();
  }

  close() {
    this.#observer.disconnect();
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!width || !height) return;
    this.#size = { width, height, font: parseFloat(getComputedStyle(this.root).fontSize) };
    store.resize(width / height);
    this.draw();
  }

  #camera() {
    const { view, stretch } = /** @type {Picture} */ (store.picture);
    return new Camera(view, this.#size.width, this.#size.height, stretch);
  }

  /** What is drawn, as a file. Only the smooth colours behind the lines are not vectors. */
  toSvg() {
    const { width, height } = this.#size;
    const { color, backgroundColor } = getComputedStyle(this.root);
    const sides = `width="${width}" height="${height}"`;
    const [grid, lines] = Object.values(this.#layers).map((layer) =>
      layer.innerHTML.replaceAll("&nbsp;", " "),
    );
    const drawing =
      `<rect ${sides} fill="${backgroundColor}"/><image ${sides} xlink:href="${this.#regions.canvas.toDataURL()}"/>` +
      grid +
      this.#marks.toSvg(this.#camera()) +
      lines;
    return (
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${sides} ` +
      `viewBox="0 0 ${width} ${height}" color="${color}" font-family="'Source Sans 3', Helvetica, Arial, sans-serif">` +
      `${drawing.replaceAll(`"${PAPER}"`, `"${backgroundColor}"`)}</svg>`
    );
  }

  draw() {
    const { picture, bulk } = store;
    if (!picture || !this.#size.width) return;
    const camera = this.#camera();
    const labels = new Labels(camera, this.#size.font);
    for (const at of this.#handles.place(picture, camera)) labels.keepClear(at, 8);
    labels.keepClear([camera.width - 20, 20], 24);
    labels.keepClear([camera.width - 90, 20], 46);
    const rows = bulk.noise ? sampleOf(picture, bulk.noise.data) : bulk.marks?.data;
    this.#marks.paint(rows, picture, camera, rows ? getComputedStyle(this.root).color : "");
    // Among a few points each one counts, so no label may hide one.
    if (this.#marks.all.length <= FEW_POINTS) for (const { at } of this.#marks.all) labels.keepClear(at, 4);

    // Whatever is drawn first here gets the first choice of place for its label.
    const means = drawMeans(picture, camera, labels);
    const construction = picture.layers.includes("construction")
      ? drawConstruction(picture, camera, labels)
      : "";
    const segment = picture.segment ? drawSegment(picture.segment, camera, labels) : "";
    const boundaries = drawBoundaries(picture, camera, labels, bulk.fan?.data);
    const ellipses = drawEllipses(picture, camera, labels);
    const probe = drawProbe(picture, camera, labels);

    this.#regions.paint(picture, camera);
    setMarkup(this.#layers.grid, drawGrid(camera, this.#size.font, picture.axes));
    this.#pointTool.place();
    [ellipses, boundaries, construction + segment + probe, means, labels.markup].forEach((part, n) =>
      setMarkup(this.#layers.lines.children[n] ?? this.#layers.lines.appendChild(svg("g")), part),
    );

    if (store.stale) touched.add(store.reply?.board);
    const hint = !touched.has(store.reply?.board) && picture.hint;
    const waiting = "Waiting for the server. Your changes are kept.";
    setText(
      this.#status,
      store.overdue ? waiting : this.#pointTool.refusal || bulk.fan?.data.note || hint || "",
    );
    this.root.dataset.settled = String(store.settled);
  }
}
