// A card for each class: its name, prior, mean and covariance, to read and to type.

import { element, setText } from "../dom.js";
import { settings } from "../settings.js";
import { store } from "../sync/page-store.js";
import { tr } from "../text.js";
import { COORDINATES, Fields } from "./fields.js";

/** @import {Constraint, ShownClass} from "../types.js" */

const SIGMAS = ["σ₁₁", "σ₁₂", "σ₂₁", "σ₂₂"];

/**
 * @param {string} symbol
 * @param {string} className
 * @param {Fields} fields
 */
function equation(symbol, className, fields) {
  const name = element("span", { "aria-hidden": "true" }, `${symbol} =`);
  return element("div", { class: "gda-entry" }, name, element("div", { class: className }, ...fields.inputs));
}

class Card {
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  #remove = element("button", { type: "button", class: "gda-remove" }, "×");

  /**
   * @param {number} k
   * @param {Constraint["form"]} form
   * @param {() => void} remove
   */
  constructor(k, form, remove) {
    this.name = new Fields(`name-field-${k}`, [0], ([name]) => ({
      type: "RenameClass",
      class_index: k,
      name,
    }));
    this.prior = new Fields(`prior-field-${k}`, [0], ([prior]) => ({
      type: "SetPrior",
      class_index: k,
      prior,
    }));
    this.mean = new Fields(`mean-field-${k}`, [0, 1], (mean) => ({ type: "SetMean", class_index: k, mean }));
    const entries = [0, 1, 1, form === "spherical" ? 0 : 2];
    this.cov = new Fields(`cov-field-${k}`, entries, (cov) => ({
      type: "SetCovariance",
      class_index: k,
      cov,
    }));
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
   * @param {ShownClass} shown
   * @param {boolean} removable
   */
  show({ name, prior, mean, cov }, removable) {
    this.root.ariaLabel = tr("Class {name}", { name });
    this.name.show([name], () => tr("Name of {name}", { name }));
    this.prior.show([prior], () => tr("Prior of {name}", { name }));
    this.mean.show(mean, (n) => tr("Mean of {name}, {coordinate}", { name, coordinate: COORDINATES[n] }));
    this.cov.show(cov, (n) => tr("{entry} of {name}", { entry: SIGMAS[n], name }));
    this.#remove.ariaLabel = this.#remove.title = tr("Remove {name}", { name });
    this.#remove.disabled = !removable;
    const refusals = [this.name, this.prior, this.mean, this.cov].map((fields) => fields.refusal);
    const betweenSentences = tr("{first} {second}", { first: "", second: "" });
    setText(this.#refusal, refusals.filter(Boolean).join(betweenSentences));
  }
}

export class Cards {
  #list = element("div");
  #add = element("button", { type: "button", class: "gda-add" });
  #refusal = element("p", { class: "gda-refusal", role: "alert" });
  root = element("div", { class: "gda-cards" }, this.#list, this.#add, this.#refusal);
  /** @type {Card[]} */
  #cards = [];
  #layout = "";
  #addEdit = 0;
  #removeEdit = 0;

  constructor() {
    this.#add.addEventListener("click", () => (this.#addEdit = store.edit({ type: "AddClass" })));
  }

  /** @param {number} k */
  #remove(k) {
    this.#removeEdit = store.edit({ type: "RemoveClass", class_index: k });
    this.#add.focus({ preventScroll: true });
    // Edits name a class by its number, and the numbers change when Python answers.
    this.#list.inert = true;
  }

  draw() {
    if (!store.picture) return;
    const { classes } = store.picture;
    const { form } = store.picture.constraint;
    if (store.hasAnswered(this.#removeEdit)) this.#list.inert = false;
    if (this.#layout !== `${classes.length} ${form}`) {
      this.#layout = `${classes.length} ${form}`;
      const hadFocus = this.#list.contains(document.activeElement);
      this.#cards = classes.map((_, k) => new Card(k, form, () => this.#remove(k)));
      this.#list.replaceChildren(...this.#cards.map((card) => card.root));
      if (hadFocus) this.#add.focus({ preventScroll: true });
    }
    classes.forEach((shown, k) => this.#cards[k].show(shown, classes.length > 2));
    const limit = settings.styles.length;
    this.#add.disabled = classes.length >= limit;
    setText(
      this.#add,
      this.#add.disabled ? tr("{limit} classes is the limit", { limit }) : `+ ${tr("Add a class")}`,
    );
    setText(this.#refusal, store.latestRefusal(this.#addEdit));
  }
}
