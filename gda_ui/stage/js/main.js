// The entry points that Streamlit calls, at first and again whenever data or the theme change.

import { isElsewhere, pageUrl } from "./sync/address.js";
import { Cards } from "./controls/cards.js";
import { orderClicks } from "./sync/clicks.js";
import { Export } from "./controls/export.js";
import { onReconnect } from "./streamlit.js";
import { Plot } from "./plot.js";
import { PriorBar } from "./controls/prior-bar.js";
import { ProbeFields } from "./controls/probe-fields.js";
import { Readout } from "./controls/readout.js";
import { CopyBox, OpenAppLink } from "./controls/sharing.js";
import { lastSavedChange, syncStorage } from "./sync/storage.js";
import { store } from "./sync/store.js";
import { Sweep } from "./controls/sweep.js";
import { UndoButtons } from "./controls/undo.js";

export { followLesson } from "./interaction/lesson-scroll.js";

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
  "open-app": OpenAppLink,
};
/** @type {WeakMap<HTMLElement, () => void>} */
const unmounts = new WeakMap();
/** @type {WeakMap<HTMLElement, CopyBox>} */
const copyBoxes = new WeakMap();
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
  store.receive(reply, (message) =>
    setStateValue("message", { ...message, saved: lastSavedChange(), url: pageUrl() }),
  );
  syncStorage(reply);
  return mountOnce(parentElement, () => new Plot());
}

/** @param {Mount} mount */
export function showSlot({ data, parentElement }) {
  const name = decoder.decode(data);
  return mountOnce(parentElement, () => (PARTS[name] ? new PARTS[name]() : new Readout(name)));
}

/** @param {Mount} mount */
export function showCopyBox({ data, parentElement }) {
  const box = copyBoxes.get(parentElement) ?? new CopyBox();
  copyBoxes.set(parentElement, box);
  box.show(JSON.parse(decoder.decode(data)));
  if (!box.root.isConnected) parentElement.append(box.root);
}

orderClicks();
addEventListener("popstate", () => store.followHistory());

onReconnect(() => {
  // Streamlit has missed a Back or Forward that was pressed without a connection.
  if (store.reply && isElsewhere(store.reply.board)) dispatchEvent(new PopStateEvent("popstate"));
  // A restarted server knows no fragment, and Streamlit does not always rerun the page on reconnecting.
  else /** @type {any} */ (globalThis).gdaRerunPage();
});
