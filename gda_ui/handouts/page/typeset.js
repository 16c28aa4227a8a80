// Typesets the formulas of a page of sheets, and then lets it be printed.

/** @type {{render: (latex: string, target: Element, options: object) => void}} */
const katex = Reflect.get(globalThis, "katex");
/** @type {Map<string, Element>} Most formulas come again on other sheets, and a copy is much faster. */
const typeset = new Map();

for (const formula of document.querySelectorAll(".math")) {
  const latex = formula.textContent ?? "";
  const earlier = typeset.get(latex);
  if (earlier) {
    formula.replaceWith(earlier.cloneNode(true));
  } else {
    katex.render(latex, formula, { output: "html", strict: false, throwOnError: false });
    typeset.set(latex, formula);
  }
}
document.body.classList.add("typeset");

// A font that only a later sheet uses would otherwise be missing from the print.
await Promise.all([...document.fonts].map((font) => font.load()));
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => print());
  button.disabled = false;
}

export {};
