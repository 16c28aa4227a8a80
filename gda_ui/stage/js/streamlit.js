// What the stage must know of Streamlit's page. None of it is a documented interface.

const app = document.querySelector(".stApp");
const CONNECTION = "data-test-connection-state";

/** Whether no script is running or has been asked for. */
export function isIdle() {
  return app?.getAttribute("data-test-script-state") === "notRunning";
}

/** @param {() => void} callback */
export function onReconnect(callback) {
  if (!app) return;
  new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) === "CONNECTED") callback();
  }).observe(app, { attributeFilter: [CONNECTION] });
}

/**
 * Whether an element is one of Streamlit's, and not inside one of our components.
 * @param {Element} target
 */
export function isNative(target) {
  return !target.closest(".stBidiComponent");
}

/** Community Cloud shows the app in a frame under this path. The address without it is the public one. */
export const CLOUD_FRAME = /^\/~\/\+(?=\/|$)/;

/**
 * Tell Community Cloud's page, which copies the query to the real address bar.
 * @param {string} queryParams with its question mark
 */
export function announceQuery(queryParams) {
  if (CLOUD_FRAME.test(location.pathname)) {
    parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams }, location.origin);
  }
}

// Streamlit sends all the changes of one moment in one request. If the stage's message is among
// them, only the stage's fragment reruns and the native widget's change is lost.
const unsent = { changes: 0, messages: 0 };

/** @param {keyof typeof unsent} kind */
function countUntilSent(kind) {
  unsent[kind] += 1;
  // Streamlit sends from a timer that it is about to set, so ours must be a later one.
  setTimeout(() => setTimeout(() => (unsent[kind] -= 1)));
}

for (const type of ["pointerup", "click", "keydown", "keyup", "focusout"]) {
  addEventListener(
    type,
    ({ target }) => {
      if (target instanceof Element && isNative(target)) countUntilSent("changes");
    },
    true,
  );
}

/** Whether a native widget may have a change that Streamlit has yet to send. */
export function hasUnsentChange() {
  return unsent.changes > 0;
}

/** Take note that the stage is handing Streamlit a message. */
export function noteMessage() {
  countUntilSent("messages");
}

/** Whether Streamlit may have a message of the stage that it has yet to send. */
export function hasUnsentMessage() {
  return unsent.messages > 0;
}
