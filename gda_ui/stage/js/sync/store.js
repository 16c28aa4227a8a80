// The browser's end of the conversation with Python.
//
// What is shown is Python's last picture with the edits that it has not yet acknowledged laid
// over it. So a drag never waits, and a late reply cannot pull a handle back.

import { enterOldEntry, isElsewhere, showLink } from "./address.js";
import { hasUnsentChange, isIdle, noteMessage } from "../streamlit.js";
import { preview } from "./preview.js";

/** @import {Edit, Picture, Reply} from "../types.js" */

// Each reply makes Streamlit render the page again, which costs a drag a frame or two. So a moving
// pointer asks for numbers only now and then, and at once when it pauses.
const MOVING_GAP_MS = 330;
const PAUSE_MS = 90;
const REPEAT_MS = 2000;
const POLL_MS = 15;
// Edits that change no number.
const LOOKING = ["view", "refresh", "stored"];

class Store {
  /** @type {Reply | undefined} */
  reply;
  /** @type {Picture | undefined} */
  picture;
  /** @type {Record<string, {version: string, data?: any}>} */
  bulk = {};
  /** Whether an edit has gone unanswered for long. */
  overdue = false;

  /** @type {(Edit & {seq: number})[]} */
  #pending = [];
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** @type {(message: object) => void} */
  #post = () => {};
  #midDrag = false;
  #editedAt = 0;
  #quietUntil = 0;
  #changingPage = false;
  #seq = 0;
  #sent = { seq: 0, at: 0, count: 0 };
  #aspect = 0;
  #frame = 0;
  #timer = 0;

  /** Whether the numbers on the page are behind the picture. */
  get stale() {
    return this.#pending.some(({ kind }) => !LOOKING.includes(kind));
  }

  /** Whether Python has seen every edit. */
  get settled() {
    return this.#pending.length === 0;
  }

  /** The number of the last change that Python has yet to answer, or 0. */
  get unanswered() {
    return this.#pending.filter(({ kind }) => kind !== "refresh").at(-1)?.seq ?? 0;
  }

  /** Whether the page on the screen is not about to give way to another. */
  get isStaying() {
    return performance.now() >= this.#quietUntil && !isElsewhere(this.reply?.board ?? "");
  }

  /**
   * Call back now, and before each frame in which something has changed.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    if (this.picture) watcher();
    return () => void this.#watchers.delete(watcher);
  }

  redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      document.body.classList.toggle("gda-stale", this.stale);
      document.body.classList.toggle("gda-chart-stale", this.stale || this.#midDrag);
      for (const watcher of this.#watchers) watcher();
    });
  }

  /**
   * Show an edit at once, and tell Python.
   * @param {Edit} edit
   * @returns {number} its number, under which a refusal would come back
   */
  edit(edit) {
    if (!LOOKING.includes(edit.kind)) this.#midDrag = edit.final === false;
    this.#editedAt = performance.now();
    const last = this.#pending.at(-1);
    if (last?.final === false && last.kind === edit.kind && last.k === edit.k) this.#pending.pop();
    this.#pending.push({ ...edit, seq: ++this.#seq });
    this.#show();
    if (edit.final === false) this.#schedule();
    else this.#send();
    return this.#seq;
  }

  /** Keep quiet while a click opens another page. */
  leave() {
    this.#dropAddress();
    this.#changingPage = true;
    this.#quietUntil = performance.now() + 3 * REPEAT_MS;
  }

  /** Show the entry that Back or Forward has led to. */
  followHistory() {
    this.#dropAddress();
    const hasLink = enterOldEntry();
    if (!this.isStaying) this.#changingPage = true;
    this.#quietUntil = 0;
    if (hasLink) this.edit({ kind: "address", value: [location.search] });
  }

  #dropAddress() {
    this.#pending = this.#pending.filter(({ kind }) => kind !== "address");
  }

  // While pages change, a message would run the stage of one page in the layout of another.
  #maySend() {
    if (this.isStaying && isIdle()) this.#changingPage = false;
    return this.isStaying && !this.#changingPage && !hasUnsentChange();
  }

  /** @param {number} aspect the stage's width over its height */
  resize(aspect) {
    this.#aspect = aspect;
    this.#checkAspect();
    this.redraw();
  }

  #checkAspect() {
    // Python ignores absurd shapes, so asking again would never end.
    const usable = this.#aspect > 0.01 && this.#aspect < 100;
    if (usable && this.reply && Math.abs(this.#aspect / this.reply.aspect - 1) > 0.01) this.#refresh();
  }

  /**
   * @param {Reply} reply
   * @param {(message: object) => void} post
   */
  receive(reply, post) {
    const before = this.reply;
    this.#post = post;
    this.#seq = Math.max(this.#seq, reply.ack);
    if (before?.board !== reply.board) {
      this.#pending = this.#pending.filter(({ kind }) => kind === "address");
      this.#quietUntil = 0;
      this.#sent.seq = 0;
    } else if (before.session !== reply.session) {
      // The server has restarted. It gets the scene back, then the edits that it missed.
      const missed = this.#pending.filter(({ kind }) => kind !== "restore");
      const restore = { kind: "restore", value: [before.link] };
      this.#pending = [restore, ...missed].map((edit) => ({ ...edit, seq: ++this.#seq }));
      this.reply = { ...before, session: reply.session, ack: 0 };
      return this.#send();
    } else if (this.#pending[0]?.kind === "restore" && this.#pending[0].seq > reply.ack) {
      return;
    }
    this.reply = reply;
    this.#pending = this.#pending.filter(({ seq }) => seq > reply.ack);
    if (reply.ack >= this.#sent.seq || this.settled) {
      this.overdue = false;
      this.#sent.seq = 0;
      this.#schedule();
    }
    this.#keepBulk(reply);
    this.#checkAspect();
    // A frame tells Python its own address, which Share needs.
    if (window !== top && !reply.knowsUrl) this.#refresh();
    this.#show();
    if (!this.#pending.some(({ kind }) => kind === "address")) showLink(reply);
  }

  /** @param {Reply} reply */
  #keepBulk(reply) {
    const held = this.bulk;
    this.bulk = {};
    for (const [name, part] of Object.entries(reply.bulk)) {
      if (part.data) this.bulk[name] = part;
      else if (held[name]?.version === part.version) this.bulk[name] = held[name];
      else this.#refresh();
    }
  }

  #refresh() {
    if (this.settled) this.edit({ kind: "refresh", final: false });
  }

  #show() {
    this.picture = this.reply && this.#pending.reduce(preview, this.reply.picture);
    this.redraw();
  }

  // One message is on its way at a time, so a slow server is sent less.
  #schedule() {
    if (this.#sent.seq) return;
    clearTimeout(this.#timer);
    const wait = Math.min(this.#sent.at + MOVING_GAP_MS, this.#editedAt + PAUSE_MS) - performance.now();
    if (!this.settled) this.#timer = setTimeout(() => this.#send(), Math.max(wait, 0));
  }

  /** @param {number} patience how long to wait for the reply before saying it all again */
  #send(patience = REPEAT_MS) {
    if (!this.reply) return;
    clearTimeout(this.#timer);
    if (!this.#maySend()) {
      this.#timer = setTimeout(() => this.#send(patience), POLL_MS);
      return;
    }
    this.#sent = { seq: this.#seq, at: performance.now(), count: this.#sent.count + 1 };
    noteMessage();
    this.#post({
      session: this.reply.session,
      board: this.reply.board,
      aspect: this.#aspect,
      held: Object.fromEntries(Object.entries(this.bulk).map(([name, { version }]) => [name, version])),
      edits: this.#pending,
      // Streamlit drops a message that is the same as the last.
      count: this.#sent.count,
    });
    this.#timer = setTimeout(() => {
      this.overdue = true;
      this.redraw();
      this.#send(Math.min(1.5 * patience, 3 * REPEAT_MS));
    }, patience);
  }
}

export const store = new Store();
