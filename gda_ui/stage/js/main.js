// The entry points that Streamlit calls, at first and again whenever data or the theme change.

import { Cards } from "./cards.js";
import { Export } from "./export.js";
import { Plot } from "./plot.js";
import { PriorBar } from "./priorbar.js";
import { ProbeFields } from "./probefields.js";
import { Readout } from "./readout.js";
import { lastSavedChange, syncStorage } from "./storage.js";
import { store } from "./store.js";
import { Sweep } from "./sweep.js";
import { UndoButtons } from "./undo.js";

export { followLesson } from "./lessonplace.js";

/** @import {Mount} from "./types.js" */

/** @typedef {{root: HTMLElement, draw: () => void, close?: () => void}} Part */

/** @type {Record<string, new () => Part>} slots that are more than a readout */
const PARTS = {
  cards: Cards,
  priors: PriorBar,
  "probe-fields": ProbeFields,
  play: Sweep,
  export: Export,
  undo: UndoButtons,
};
/** @type {WeakMap<HTMLElement, () => void>} */
const unmounts = new WeakMap();
const decoder = new TextDecoder();

/**
 * @param {HTMLElement} parent
 * @param {() => Part} build
 */
function mountOnce(parent, build) {
  if (!unmounts.has(parent)) {
    const part = build();
    parent.append(part.root);
    const stop = store.watch(() => part.draw());
    unmounts.set(parent, () => {
      stop();
      part.close?.();
      part.root.remove();
      unmounts.delete(parent);
    });
  }
  return unmounts.get(parent);
}

/** @param {Mount} mount */
export function showStage({ data, parentElement, setStateValue }) {
  const reply = JSON.parse(decoder.decode(data));
  store.receive(reply, (message) => setStateValue("message", { ...message, saved: lastSavedChange() }));
  syncStorage(reply);
  return mountOnce(parentElement, () => new Plot());
}

/** @param {Mount} mount */
export function showSlot({ data, parentElement }) {
  const name = decoder.decode(data);
  return mountOnce(parentElement, () => (PARTS[name] ? new PARTS[name]() : new Readout(name)));
}

// Back and forward. Python cannot tell them from an old query that was still on its way.
let path = location.pathname;
store.watch(() => (path = location.pathname));
addEventListener("popstate", () => {
  if (location.pathname === path) store.edit({ kind: "address", value: [location.search] });
  else store.leave(false);
});

const LEAVES = ".st-key-links a:not(.st-key-current-page a), .st-key-open_in_new button:enabled";
addEventListener(
  "click",
  ({ target, altKey, ctrlKey, metaKey, shiftKey }) => {
    const link = target instanceof Element && target.closest(LEAVES);
    if (link && !(altKey || ctrlKey || metaKey || shiftKey)) store.leave();
  },
  true,
);

// A restarted server knows no fragment, and Streamlit does not always rerun the page on reconnecting.
const app = document.querySelector(".stApp");
const CONNECTION = "data-test-connection-state";
if (app) {
  new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) === "CONNECTED") /** @type {any} */ (globalThis).gdaRerunPage();
  }).observe(app, { attributeFilter: [CONNECTION] });
}
