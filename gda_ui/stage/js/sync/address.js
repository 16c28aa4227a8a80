// The address bar and the browser's history. Only the browser knows which entry is the present
// one, so it writes the link in Python's reply, and Python never writes a query.

import { announceQuery, CLOUD_FRAME } from "../streamlit.js";
import { settings } from "../settings.js";

/** @import {Reply} from "../types.js" */

const RETRY_MS = 2000;
// A frame shares its history with the course page, whose Back button must not step through drags.
const isEmbedded = window !== top && !(parent === top && CLOUD_FRAME.test(location.pathname));
// The keys that choose the compact or embedded layout last for the whole visit.
const layoutKeys = location.search
  .slice(1)
  .split("&")
  .filter((part) => /^(compact|embed|embed_options)=/.test(part));
const pushState = history.pushState.bind(history);
const replaceState = history.replaceState.bind(history);

/** @type {{url: URL, push: boolean, blank: boolean} | undefined} a write that is still to be made */
let unwritten;
let retryTimer = 0;
/**
 * The link that the present entry stands for. It is null if the entry is blank, and undefined
 * until Python has opened the entry's query.
 * @type {string | null | undefined}
 */
let entryLink;
let userHasActed = false;
let afterBackOrForward = false;

function presentUrl() {
  return unwritten?.url ?? new URL(location.href);
}

/**
 * @param {URL} url
 * @param {{push: boolean, blank: boolean}} entry a blank entry names a page but has no link yet
 */
function write(url, { push, blank }) {
  unwritten = { url, blank, push: !isEmbedded && (push || Boolean(unwritten?.push)) };
  tryToWrite();
}

function tryToWrite() {
  clearTimeout(retryTimer);
  if (!unwritten) return;
  const { url, push, blank } = unwritten;
  try {
    (push ? pushState : replaceState)({ blank }, "", url);
  } catch {
    // WebKit throws after 100 writes in 10 s.
  }
  // Chromium refuses too, but silently.
  if (location.href !== url.href) {
    retryTimer = setTimeout(tryToWrite, RETRY_MS);
    return;
  }
  unwritten = undefined;
  announceQuery(url.search);
}

/**
 * Streamlit writes a whole path when it opens a page, and when it clears the query of the page
 * that is being left. Only the first is wanted.
 * @param {(state: unknown, unused: string, url?: string | URL | null) => void} original
 * @returns {typeof original}
 */
function filterStreamlitWrites(original) {
  return (state, unused, path) => {
    if (!String(path).startsWith("/")) return original(state, unused, path);
    const url = new URL(String(path), location.href);
    // After Back or Forward the address is right already, and a late page must not replace it.
    if (afterBackOrForward || url.pathname === presentUrl().pathname) return;
    url.search = layoutKeys.join("&");
    entryLink = null;
    userHasActed = false;
    write(url, { push: true, blank: true });
  };
}

/** Take the address bar over from Streamlit. */
export function manageAddressBar() {
  history.pushState = filterStreamlitWrites(pushState);
  history.replaceState = filterStreamlitWrites(replaceState);
  for (const type of ["pointerdown", "keydown", "input", "wheel", "click"]) {
    addEventListener(type, () => (userHasActed = true), { capture: true, passive: true });
  }
}

/**
 * Take note of Back or Forward.
 * @returns {string | null} the entry's query for Python to open, or null if the entry is blank
 */
export function enterOldEntry() {
  const blank = Boolean(history.state?.blank);
  unwritten = undefined;
  entryLink = blank ? null : undefined;
  userHasActed = false;
  afterBackOrForward = true;
  return blank ? null : location.search;
}

/** Let Streamlit add an entry for the next page that it opens. */
export function allowNewPage() {
  afterBackOrForward = false;
}

/**
 * Whether Back or Forward has led to a page other than this board's.
 * @param {string} board
 */
export function isOnOtherPage(board) {
  const page = settings.pages.find((name) => location.pathname.endsWith(`/${name}`)) ?? "explorer";
  return afterBackOrForward && page !== board;
}

/**
 * Put the reply's link in the address bar. A query that Python has just opened stays as it was
 * typed until something changes, so that a faulty one can be corrected.
 * @param {Reply} reply
 */
export function showLink({ board, link, opened, at_rest, chosen_language }) {
  if (isOnOtherPage(board)) return;
  if (entryLink === undefined) entryLink = opened;
  if (!at_rest) return;
  const url = new URL(presentUrl());
  const languageKey = chosen_language && `lang=${chosen_language}`;
  if (link !== entryLink) {
    url.search = [link, ...layoutKeys, languageKey].filter(Boolean).join("&");
    write(url, { push: userHasActed && entryLink !== null, blank: false });
    entryLink = link;
  } else if (languageKey && url.searchParams.get("lang") !== chosen_language) {
    // A change of language is not a step that Back should undo.
    const otherKeys = url.search
      .slice(1)
      .split("&")
      .filter((part) => !part.startsWith("lang="));
    url.search = [...otherKeys, languageKey].filter(Boolean).join("&");
    write(url, { push: false, blank: false });
  }
}

/** This page's own address without a query. In a frame, Streamlit may report the outer page's. */
export function pageUrl() {
  return location.origin + presentUrl().pathname.replace(CLOUD_FRAME, "");
}
