"""What the stage draws by itself, held against `gda`."""

import xml.etree.ElementTree as ET
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect

import gda
from gda_ui.editor.controls import LAYER_TITLES
from gda_ui.scene import Gaussian, Scene, model_of
from gda_ui.scene.examples import DEFAULT_SCENE, EXAMPLES
from gda_ui.text.typeset import format_percent
from tests.support.proxy import Proxy
from tests.support.stage import Stage, numbers_in
from tests.support.stage_checks import RGB, check_lines, check_regions, spread_pixels, true_lines

PREVIEW, EXACT = (f"g[data-boundary={kind}] path" for kind in ("preview", "exact"))
# The preview scans every second row and column, so it may stop this short of a junction.
GAP = 3

WATCH_FRAMES = """() => {
  window.frames_ = [];
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  (function note() {
    frames_.push({
      x: find("mean-0").getBoundingClientRect().x,
      mean: find("mean-field-0-0").title,
      error: find("bayes-error").textContent,
      stale: document.body.classList.contains("gda-stale"),
      marked: getComputedStyle(find("bayes-error")).textDecorationLine !== "none",
    });
    requestAnimationFrame(note);
  })();
}"""


def crowd(count):
    rng = np.random.default_rng(count)
    classes = []
    for k in range(count):
        a, c = rng.uniform(0.2, 2, 2).round(2).tolist()
        cov = a, round(rng.uniform(-0.8, 0.8) * (a * c) ** 0.5, 2), c
        classes.append(Gaussian((2.5 * (k % 4), 2.5 * (k // 4)), cov, 1 / count))
    return Scene.from_classes(tuple(classes))


def check_preview(stage, scene):
    """Drag a mean away and back, which shows the scene itself as a preview, and then let go."""
    stage.visit(scene)
    handle = f"mean-{len(scene.classes) - 1}"
    with stage.holding(handle) as move:
        for shift in ((37, -23), (0, 0)):
            move(*shift, steps=1)
            model = model_of(stage.classes)
            assert (stage.classes == scene.classes) == (shift == (0, 0))
            preview, truth = stage.lines(PREVIEW), true_lines(stage, model)
            check_lines(stage, preview, truth, gap=GAP)
            check_regions(stage, model)
    assert stage.classes == scene.classes
    exact = stage.lines(EXACT)
    check_lines(stage, exact, truth)
    check_lines(stage, preview, exact, gap=GAP)
    return preview


def test_the_preview_agrees_with_gda_and_does_not_jump_at_rest(page, server, subtests):
    stage = Stage.open(page, server.url)
    pairs = [scene for scene in EXAMPLES.values() if len(scene.classes) == 2 and scene.dimension == 2]
    kinds = {gda.conic(scene.model).kind: scene for scene in pairs}
    assert len(kinds) == 9
    for name, scene in (kinds | {f"{count} classes": crowd(count) for count in (3, 7, 12)}).items():
        with subtests.test(name):
            check_preview(stage, scene)
    with subtests.test("an island smaller than a pixel"):
        speck = Gaussian((1, 0.5), (1e-7, 0, 1e-7), 0.5)
        island = check_preview(stage, Scene.from_classes((Gaussian((0, 0), (1, 0, 1), 0.5), speck)))
        assert np.abs(np.concatenate(island) - stage.pixel_of("mean-1")).max() < 0.5


def test_on_a_slow_network_nothing_snaps_back_and_stale_numbers_are_marked(page, server):
    with Proxy(server.port) as proxy:
        stage = Stage.open(page, proxy.url)
        proxy.round_trip_ms = 150
        page.evaluate(WATCH_FRAMES)
        start = stage.pixel_of("mean-0")
        with stage.holding("mean-0") as move:
            for dx in range(6, 121, 6):
                move(dx, 0, steps=1)
                assert stage.pixel_of("mean-0")[0] == pytest.approx(start[0] + dx, abs=1.5)
        stage.painted()
        frames = page.evaluate("frames_")
        assert stage.scene.classes == stage.classes
    assert (np.diff([frame["x"] for frame in frames]) >= 0).all()
    assert any(frame["stale"] for frame in frames)
    assert not frames[-1]["stale"]
    assert all(frame["marked"] == frame["stale"] for frame in frames)
    first, second = DEFAULT_SCENE.classes
    for mean, error in {(frame["mean"], frame["error"]) for frame in frames if not frame["stale"]}:
        assert error == format_percent(
            gda.error_rate(model_of((first._replace(mean=(float(mean), 0)), second)))
        )


def test_each_layer(page, server, subtests):
    scene = replace(EXAMPLES["shifted-line"], view=(-6, 8, -6, 6))
    stage = Stage.open(page, server.url, scene)
    stage.click("Layers")

    def switch_on(layer):
        page.get_by_text(LAYER_TITLES[2][layer]).click()
        stage.until(lambda: layer in stage.scene.layers)

    with subtests.test("ellipses"):
        switch_on("ellipses")
        expect(stage.root.locator("ellipse")).to_have_count(6)
        radii = stage.root.locator("ellipse").evaluate_all("(all) => all.map((e) => e.rx.baseVal.value)")
        assert np.divide(radii, stage.scale()) == pytest.approx([1, 2, 3] * 2, rel=1e-4)
        for mass in ("39.3%", "86.5%", "98.9%"):
            expect(stage.root).to_contain_text(mass)

    with subtests.test("construction"):
        switch_on("construction")
        for label in ("midpoint", "x₀", "direction of w", "equal priors"):
            expect(stage.root.get_by_text(label, exact=True)).to_be_visible()
        dots = stage.root.locator("circle[cx][stroke]").evaluate_all(
            "(all) => all.map((dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value])"
        )
        np.testing.assert_allclose(stage.to_plane(dots), [(1, 0), (1 - np.log(4) / 2, 0)], atol=1e-4)
        bisector = stage.to_pixels([(1, -20), (1, 20)])
        check_lines(stage, stage.lines("path[stroke-dasharray='9 8']"), [bisector])

    with subtests.test("shading"):
        pixels = spread_pixels(stage)
        plain = stage.colours(pixels)
        switch_on("shading")
        stage.until(lambda: not np.array_equal(stage.colours(pixels), plain))
        colours, posteriors = stage.colours(pixels), scene.model.predict_proba(stage.to_plane(pixels + 0.5))
        lead = np.ptp(posteriors, axis=1)
        np.testing.assert_allclose(colours[:, 3] / colours[:, 3].max(), lead, atol=0.06)
        np.testing.assert_allclose(colours[lead > 0.5, :3], RGB[posteriors.argmax(1)[lead > 0.5]], atol=8)

    with subtests.test("pin"):
        page.get_by_text("Pin this boundary").click()
        stage.until(lambda: stage.scene.pinned)
        page.keyboard.press("Escape")
        stage.type("mean-field-1-1", "2")
        assert stage.scene.classes[1].mean == (0, 2)
        check_lines(stage, stage.lines("path[stroke-dasharray='0.1 7']"), true_lines(stage, scene.model))

    with subtests.test("samples"):
        stage.visit(replace(crowd(3), view=(-8, 13, -9, 9)))

        def drawn():
            # The canvas and the export are painted from one list of marks.
            svg = page.evaluate("async () => (await import(gdaModules['plot.js'])).Plot.current.toSvg()")
            marks = ET.fromstring(svg).findall("{*}g[@opacity='0.85']/{*}path")
            return [(mark.get("transform"), mark.get("fill")) for mark in marks]

        def check_sample(seed):
            places, fills = zip(*drawn(), strict=True)
            points, labels = model_of(stage.classes).sample(300, seed)
            np.testing.assert_allclose(
                [numbers_in(at)[:2] for at in places], stage.to_pixels(points), atol=0.15
            )
            np.testing.assert_array_equal([list(bytes.fromhex(fill[1:])) for fill in fills], RGB[labels])
            alpha = (
                "(canvas, at) => at.map(([x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[3])"
            )
            assert (
                min(stage.root.locator("canvas").last.evaluate(alpha, stage.to_pixels(points).tolist())) > 200
            )

        stage.click("Layers")
        switch_on("samples")
        stage.until(lambda: len(drawn()) == 300)
        check_sample(0)
        before = drawn()
        stage.click("New sample")
        stage.until(lambda: drawn() != before)
        page.keyboard.press("Escape")
        with stage.holding("mean-0") as move:
            move(20, 20)
            check_sample(1)
