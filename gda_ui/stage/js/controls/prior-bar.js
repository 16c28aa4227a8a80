// The priors as one bar, with a divider to drag between each two neighbours.

import { element, setText } from "../dom.js";
import { draggable } from "../interaction/drag.js";
import { clamp } from "../math/numbers.js";
import { store } from "../sync/store.js";

/** @import {Gesture} from "../interaction/drag.js" */

// A drag stops short of 0, which would make a class vanish; typing can still do that.
const LEAST = 0.01;

/** @param {number} prior */
const percent = (prior) => `${Number((100 * prior).toPrecision(3))}%`;

export class PriorBar {
  #bar = element("div", { class: "gda-bar", "data-testid": "prior-bar" });
  root = element("div", { class: "gda-priors" }, element("b", {}, "Priors"), this.#bar);
  /** @type {HTMLElement[]} */
  #shares = [];
  /** @type {HTMLElement[]} */
  #dividers = [];

  /** @param {number} count */
  #build(count) {
    this.#shares = Array.from({ length: count }, (_, k) =>
      element("div", { class: `gda-share gda-class-${k}` }),
    );
    this.#dividers = this.#shares.slice(1).map((_, k) => {
      const range = { role: "slider", "aria-valuemin": "0", "aria-valuemax": "100", tabindex: "0" };
      const divider = element("div", { class: "gda-divider", "data-testid": `prior-${k}`, ...range });
      draggable(divider, () => this.#gesture(k));
      return divider;
    });
    this.#bar.replaceChildren(...this.#shares, ...this.#dividers);
  }

  /**
   * @param {number} k the class on the divider's left
   * @returns {Gesture}
   */
  #gesture(k) {
    const priors = store.picture?.classes.map(({ prior }) => prior) ?? [];
    const both = priors[k] + priors[k + 1];
    const least = Math.min(LEAST, both / 2);
    /** @param {number} change */
    const by = (change) => {
      const left = clamp(Math.round(100 * (priors[k] + change)) / 100, least, both - least);
      const value = [...priors];
      value.splice(k, 2, ...[left, both - left].map((prior) => Number(prior.toPrecision(14))));
      return { kind: "priors", value };
    };
    return {
      start: { kind: "priors", value: priors },
      drag: ([dx]) => by(dx / this.#bar.clientWidth),
      nudge: ([right, up]) => by((right + up) / 100),
    };
  }

  draw() {
    const classes = store.picture?.classes ?? [];
    if (classes.length !== this.#shares.length) this.#build(classes.length);
    let below = 0;
    classes.forEach(({ prior, name }, k) => {
      this.#shares[k].style.width = `${100 * prior}%`;
      setText(this.#shares[k], prior >= 0.14 ? percent(prior) : "");
      below += prior;
      const divider = this.#dividers[k];
      if (!divider) return;
      divider.style.left = `${100 * below}%`;
      divider.ariaLabel = `Prior of ${name} against ${classes[k + 1].name}`;
      divider.ariaValueNow = (100 * prior).toFixed(1);
      divider.ariaValueText = `${percent(prior)} against ${percent(classes[k + 1].prior)}`;
    });
  }
}
