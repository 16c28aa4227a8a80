// A button that plays a lesson's sweep: the classes glide from stop to stop, pausing at each.

import { element, setText } from "../dom.js";
import { store } from "../sync/store.js";

const GLIDE_MS = 2600;
const PAUSE_MS = 1100;

/** Eigenvalues this close, as a share of their mean, count as equal: a stop may be written in decimals. */
const ALIKE = 0.01;

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function mixed(from, to, share) {
  return from.map((value, n) => value + share * (to[n] - value));
}

/**
 * A covariance on its way to another. It turns rigidly, the short way, if they have the same eigenvalues.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function covBetween(from, to, share) {
  // The eigenvalues are middle ± spread, and the phase is twice the long axis's angle.
  const [start, end] = [from, to].map(([a, b, c]) => [
    (a + c) / 2,
    Math.hypot((a - c) / 2, b),
    Math.atan2(2 * b, a - c),
  ]);
  end[2] -= 2 * Math.PI * Math.round((end[2] - start[2]) / (2 * Math.PI));
  const alike = [0, 1].every((n) => Math.abs(end[n] - start[n]) < ALIKE * start[0]);
  // A mixture of valid covariances is valid.
  if (!alike || end[2] === start[2]) return mixed(from, to, share);
  const [middle, spread, phase] = mixed(start, end, share);
  return [middle + spread * Math.cos(phase), spread * Math.sin(phase), middle - spread * Math.cos(phase)];
}

/**
 * The classes so long after the start. With reduced motion they jump from stop to stop.
 * @param {number[][]} stops
 * @param {number} elapsed
 */
function classesAt(stops, elapsed) {
  const leg = Math.floor(elapsed / (GLIDE_MS + PAUSE_MS));
  const progress = (elapsed - leg * (GLIDE_MS + PAUSE_MS)) / GLIDE_MS;
  if (progress >= 1) return stops[leg + 1];
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return stops[progress < 0.4 ? leg : leg + 1];
  const share = (1 - Math.cos(Math.PI * progress)) / 2;
  const [from, to] = [stops[leg], stops[leg + 1]];
  const now = mixed(from, to, share);
  // Each class has six numbers: its mean, covariance and prior.
  for (let n = 2; n < now.length; n += 6)
    now.splice(n, 3, ...covBetween(from.slice(n, n + 3), to.slice(n, n + 3), share));
  return now.map((value) => Number(value.toPrecision(13)));
}

export class Sweep {
  root = element("button", { type: "button", class: "gda-play", "data-testid": "play" });
  /** @type {{stops: number[][], elapsed: number} | undefined} a sweep that has begun and not ended */
  #run;
  #frame = 0;
  #shown = "";

  constructor() {
    this.root.addEventListener("click", () => (this.#frame ? this.#pause() : this.#play()));
  }

  #play() {
    const stops = store.picture?.sweep?.stops.map((stop) => stop.flat());
    if (!stops) return;
    const run = (this.#run ??= { stops, elapsed: 0 });
    const [start, length] = [
      performance.now() - run.elapsed,
      (stops.length - 1) * (GLIDE_MS + PAUSE_MS) - PAUSE_MS,
    ];
    let last = "";
    const step = () => {
      run.elapsed = Math.min(performance.now() - start, length);
      if (run.elapsed === length) {
        this.#pause();
        this.#run = undefined;
        return;
      }
      const value = classesAt(stops, run.elapsed);
      if (String(value) !== last) store.edit({ kind: "classes", value, final: false });
      last = String(value);
      this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  #pause() {
    this.#stop();
    if (this.#run) store.edit({ kind: "classes", value: classesAt(this.#run.stops, this.#run.elapsed) });
  }

  close() {
    // A sweep that is cut short must still tell Python that the classes are at rest.
    if (this.#frame) store.edit({ kind: "rest" });
    this.#stop();
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  draw() {
    const sweep = store.picture?.sweep;
    if (JSON.stringify(sweep) !== this.#shown) {
      this.#shown = JSON.stringify(sweep);
      this.close();
      this.#run = undefined;
    }
    this.root.hidden = !sweep;
    setText(this.root, this.#frame ? "❚❚ Pause" : `▶\uFE0E ${sweep?.label ?? ""}`);
  }
}
