// Turning a 3-D chart with a finger. Plotly would take every touch, and the page could not be scrolled.
// Here a drag that starts sideways turns the chart, and one that starts up or down scrolls the page.

/** @typedef {{eye: {x: number, y: number, z: number}}} SceneCamera */

const RADIANS_PER_PIXEL = 0.01;
const STEEPEST = 1.5;

/**
 * @param {HTMLElement} chart
 * @param {() => SceneCamera | undefined} camera nothing if the chart is flat
 * @param {(camera: SceneCamera) => void} setCamera
 */
export function turnByTouch(chart, camera, setCamera) {
  /** @type {{x: number, y: number, camera: SceneCamera} | undefined} */
  let start;
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    chart.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }
  chart.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    const now = camera();
    start = pointerType === "touch" && now ? { x, y, camera: structuredClone(now) } : undefined;
  });
  chart.addEventListener("pointermove", ({ pointerType, isPrimary, clientX, clientY }) => {
    if (!start || pointerType !== "touch" || !isPrimary) return;
    const [dx, dy] = [clientX - start.x, clientY - start.y];
    // The browser cancels the pointer once it knows that the page is being scrolled.
    if (Math.abs(dx) < Math.abs(dy) && Math.abs(dx) < 10) return;
    setCamera(turned(start.camera, -dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL));
  });
}

/**
 * @param {SceneCamera} camera
 * @param {number} around the angle about the vertical axis
 * @param {number} up the change of elevation
 * @returns {SceneCamera}
 */
function turned(camera, around, up) {
  const { x, y, z } = camera.eye;
  const distance = Math.hypot(x, y, z);
  const azimuth = Math.atan2(y, x) + around;
  const elevation = Math.max(-STEEPEST, Math.min(STEEPEST, Math.asin(z / distance) + up));
  const across = distance * Math.cos(elevation);
  return {
    ...camera,
    eye: { x: across * Math.cos(azimuth), y: across * Math.sin(azimuth), z: distance * Math.sin(elevation) },
  };
}
