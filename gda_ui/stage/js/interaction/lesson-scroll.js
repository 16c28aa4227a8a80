// Where a lesson scrolls, as on a phone, a new step starts at its top and a new line comes into sight.

import { restoreFocus } from "./lesson-clicks.js";

const LAYOUT_MS = 150;
const decoder = new TextDecoder();
let last = ["", ""];

function showNewLine() {
  document.querySelector(".st-key-derivation > :last-child")?.scrollIntoView({ block: "nearest" });
  const cells = document.querySelector(".st-key-workbench")?.children ?? [];
  const [plot, verdict] = [...cells].map((cell) => cell.getBoundingClientRect());
  // A verdict that has begun to slide under the stage goes all the way.
  if (verdict && verdict.left < plot.right && verdict.top < plot.bottom && plot.bottom < verdict.bottom) {
    document.querySelector(".stMain")?.scrollBy(0, verdict.bottom - plot.bottom);
  }
}

/** @param {import("../types.js").Mount} mount the step, then the line or 0 before a prediction */
export function followLesson({ data }) {
  const [step, line] = decoder.decode(data).split("\n");
  if (step !== last[0]) {
    for (const pane of document.querySelectorAll(".stMain, .st-key-workbench > :last-child"))
      pane.scrollTo(0, 0);
  } else if (line !== last[1] && Number(line) > 1) {
    setTimeout(showNewLine, LAYOUT_MS);
  }
  if (step !== last[0] || line !== last[1]) restoreFocus();
  last = [step, line];
}
