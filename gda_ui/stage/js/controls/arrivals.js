// Lets a lesson's points arrive: one at a time, by themselves, or by a slider.

import { element, setAttributes, setText } from "../dom.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";

// The first points change the most, so they get the most time.
const FIRST_PAUSE_MS = 900;
const SHORTEST_PAUSE_MS = 250;

const arrivingPoints = () => store.picture?.marks.find((mark) => mark.type === "ArrivingPoints");

export class Arrivals {
  #play = element("button", { type: "button", class: "gda-play", "data-testid": "play" });
  #add = element("button", { type: "button", class: "gda-next-point" }, tr("Add a point"));
  #slider = element("input", { type: "range", min: "0", "aria-label": tr("Number of points") });
  root = element("div", { class: "gda-arrivals" }, this.#add, this.#play, this.#slider);
  #timer = 0;
  /** That of the picture whose points are counted. */
  #revision = "";

  constructor() {
    this.#play.addEventListener("click", () => this.#togglePlaying());
    this.#add.addEventListener("click", () => {
      const points = arrivingPoints();
      if (points) this.#stopAt(Math.min(points.count + 1, points.values.length));
    });
    this.#slider.addEventListener("input", () => {
      this.#stopTimer();
      this.#send(this.#slider.valueAsNumber, false);
    });
    this.#slider.addEventListener("change", () => this.#stopAt(this.#slider.valueAsNumber));
    // A drag that ends where it began brings no "change".
    this.#slider.addEventListener("pointerup", () => this.#stopAt(this.#slider.valueAsNumber));
  }

  #togglePlaying() {
    const points = arrivingPoints();
    if (!points) return;
    if (this.#timer) this.#stopAt(points.count);
    else this.#playFrom(points.count < points.values.length ? points.count + 1 : 0);
  }

  /** @param {number} count */
  #playFrom(count) {
    if (count >= (arrivingPoints()?.values.length ?? 0)) {
      this.#stopAt(count);
      return;
    }
    const pause = Math.max(FIRST_PAUSE_MS / Math.sqrt(count || 1), SHORTEST_PAUSE_MS);
    // The count is read again, because Reset may have changed it.
    this.#timer = setTimeout(() => this.#playFrom((arrivingPoints()?.count ?? 0) + 1), pause);
    this.#send(count, false);
  }

  /** @param {number} count */
  #stopAt(count) {
    this.#stopTimer();
    this.#send(count, true);
  }

  /**
   * @param {number} count
   * @param {boolean} final
   */
  #send(count, final) {
    store.edit({ type: "SetPointCount", count, revision: this.#revision, final });
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  close() {
    const wasPlaying = this.#timer !== 0;
    this.#stopTimer();
    if (wasPlaying) store.edit({ type: "EndDrag" });
  }

  draw() {
    const revision = store.picture?.revision ?? "";
    if (revision !== this.#revision) {
      this.#revision = revision;
      this.close();
    }
    const points = arrivingPoints();
    if (!points) return;
    const isComplete = points.count === points.values.length;
    setAttributes(this.#slider, { max: String(points.values.length) });
    this.#slider.valueAsNumber = points.count;
    // A button that is really disabled would lose the keyboard's focus.
    setAttributes(this.#add, { "aria-disabled": String(isComplete) });
    const play = isComplete ? tr("Play again") : tr("Play");
    setText(this.#play, this.#timer ? `❚❚ ${tr("Pause")}` : `▶\uFE0E ${play}`);
  }
}
