// Links the other modules in the browser. Streamlit serves no files from a plain checkout, so
// Python sends their text, and each becomes a blob whose imports point at the other blobs.

/**
 * @param {Record<string, string>} sources each module's text, by file name
 * @param {import("./types.js").Settings} settings
 * @param {import("./types.js").Mount} mount this component, which is outside the stage's fragment
 */
export async function load(sources, settings, mount) {
  const shared = /** @type {any} */ (globalThis);
  shared.gdaRerunPage = () => mount.setStateValue("wake", Date.now());
  if (shared.gdaModules) return;
  /** @type {Record<string, string>} */
  const urls = (shared.gdaModules = {});
  sources["settings.js"] = `export const settings = ${JSON.stringify(settings)};`;

  /**
   * @param {string} name
   * @returns {string}
   */
  function link(name) {
    if (!urls[name]) {
      // The semicolon tells a real import from a type's, which may be circular.
      const text = sources[name].replace(/ from "(\.[\w./-]+\.js)";/g, (_, used) => {
        const path = new URL(used, `file:///${name}`).pathname.slice(1);
        return ` from "${link(path)}";`;
      });
      const blob = new Blob([`${text}\n//# sourceURL=gda/${name}`], { type: "text/javascript" });
      urls[name] = URL.createObjectURL(blob);
    }
    return urls[name];
  }

  const main = await import(link("main.js"));
  shared.gdaStageReady?.(main);
  shared.gdaStage = main;
}
