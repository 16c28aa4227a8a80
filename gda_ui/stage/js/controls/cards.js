// A card for each class: its name, prior, mean and covariance, to read and to type.

import { element, setText } from "../dom.js";
import { Fields } from "./fields.js";
import { settings } from "../settings.js";
import { store } from "../sync/store.js";

/** @import {Gaussian, Picture} from "../types.js" */

const SIGMAS = ["σ₁₁", "σ₁₂", "σ₂₁", "σ₂₂"];

/**
 * @param {string} symbol
 * @param {string} look
 * @param {Fields} fields
 */
function equation(symbol, look, fields) {
  const name = element("span", { "aria-hidden": "true" }, `${symbol} =`);
  return element("div", { class: "gda-entry" }, name, element("div", { class: look }, ...fields.inputs));
}

class Card {
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  #remove = element("button", { type: "button", class: "gda-remove" }, "×");

  /**
   * @param {number} k
   * @param {Picture["form"]} form
   * @param {() => void} remove
   */
  constructor(k, form, remove) {
    this.name = new Fields("name", k, [0]);
    this.prior = new Fields("prior", k, [0]);
    this.mean = new Fields("mean", k, [0, 1]);
    this.cov = new Fields("cov", k, [0, 1, 1, form === "spherical" ? 0 : 2]);
    for (const input of this.cov.inputs.slice(1, 3)) input.disabled = form !== "full";
    this.#remove.addEventListener("click", remove);
    const title = element("div", { class: "gda-tag gda-name" }, ...this.name.inputs);
    this.root = element(
      "div",
      { class: `gda-card gda-class-${k}`, role: "group" },
      element("div", { class: "gda-identity" }, title, equation("P", "gda-scalar", this.prior)),
      equation("μ", "gda-matrix", this.mean),
      equation("Σ", "gda-matrix gda-square", this.cov),
      this.#remove,
      this.#refusal,
    );
  }

  /**
   * @param {Gaussian} gaussian
   * @param {boolean} removable
   */
  show({ name, prior, mean, cov }, removable) {
    this.root.ariaLabel = `Class ${name}`;
    this.name.show([name], () => `Name of ${name}`);
    this.prior.show([prior], () => `Prior of ${name}`);
    this.mean.show(mean, (n) => `Mean of ${name}, x${"₁₂"[n]}`);
    this.cov.show(cov, (n) => `${SIGMAS[n]} of ${name}`);
    this.#remove.ariaLabel = this.#remove.title = `Remove ${name}`;
    this.#remove.disabled = !removable;
    const refusals = [this.name, this.prior, this.mean, this.cov].map((fields) => fields.refusal);
    setText(this.#refusal, refusals.filter(Boolean).join(" "));
  }
}

export class Cards {
  #list = element("div");
  #add = element("button", { type: "button", class: "gda-add" }, "+ Add a class");
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element("div", { class: "gda-cards" }, this.#list, this.#add, this.#refusal);
  /** @type {Card[]} */
  #cards = [];
  #built = "";
  #added = 0;
  #removed = 0;

  constructor() {
    this.#add.addEventListener("click", () => (this.#added = store.edit({ kind: "add" })));
  }

  /** @param {number} k */
  #remove(k) {
    this.#removed = store.edit({ kind: "remove", k });
    this.#add.focus({ preventScroll: true });
    // Edits name a class by its number, and the numbers change when Python answers.
    this.#list.inert = true;
  }

  draw() {
    if (!store.picture) return;
    const { classes, form } = store.picture;
    if (store.settled || (store.reply?.ack ?? 0) >= this.#removed) this.#list.inert = false;
    if (this.#built !== `${classes.length} ${form}`) {
      this.#built = `${classes.length} ${form}`;
      const hadFocus = this.#list.contains(document.activeElement);
      this.#cards = classes.map((_, k) => new Card(k, form, () => this.#remove(k)));
      this.#list.replaceChildren(...this.#cards.map((card) => card.root));
      if (hadFocus) this.#add.focus({ preventScroll: true });
    }
    classes.forEach((gaussian, k) => this.#cards[k].show(gaussian, classes.length > 2));
    const most = settings.styles.length;
    this.#add.disabled = classes.length >= most;
    setText(this.#add, this.#add.disabled ? `${most} classes is the limit` : "+ Add a class");
    setText(this.#refusal, (store.reply?.ack === this.#added && store.reply.refusals[this.#added]) || "");
  }
}
