// One drawing of a picture. The marks fill it in, and then the plot shows it.

import { Labels } from "./labels.js";

/** @import {Handle, HandleState} from "../interaction/handles.js" */
/** @import {Camera} from "../math/camera.js" */
/** @import {MarkOf, Picture} from "../types.js" */
/** @import {Painter} from "./background.js" */
/** @import {Dot} from "./dots.js" */

export class Frame {
  /** @type {Painter[]} the colours behind everything else */
  painters = [];
  /** @type {Dot[]} one for each row, in view or not */
  dots = [];
  /** @type {Dot[]} the same for test rows, which cannot be moved */
  hollowDots = [];
  /** SVG text, from back to front. */
  svg = { regions: "", areas: "", ellipses: "", curves: "", guides: "", markers: "", legend: "" };
  /** @type {Handle[]} */
  handles = [];
  /** @type {MarkOf<"PointHandles"> | undefined} */
  pointTool;
  /** A text for the status line. */
  note = "";

  /**
   * @param {Picture} picture
   * @param {Camera} camera
   * @param {number} fontSize
   * @param {HandleState} handleState
   */
  constructor(picture, camera, fontSize, handleState) {
    this.picture = picture;
    this.camera = camera;
    this.labels = new Labels(camera, fontSize);
    this.handleState = handleState;
  }

  /** @param {Handle} handle */
  addHandle(handle) {
    this.handles.push(handle);
    this.labels.avoid(handle.at, 8);
  }
}
