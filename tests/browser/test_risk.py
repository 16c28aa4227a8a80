"""Each view of the Risk page, held against `gda`."""

import re
from urllib.parse import urlsplit

import numpy as np
from playwright.sync_api import expect

import gda
from gda.decision.baselines import line_classifier
from gda.decision.rejection import reject_band_classifiers
from gda.geometry.slices import slice_along
from gda.transforms import pair_of
from gda_ui.links.keys import RiskKeys
from gda_ui.links.query import split_query
from gda_ui.scene import model_of
from gda_ui.scene.examples import EXAMPLES
from gda_ui.text.typeset import format_number, format_percent
from tests.support.stage import Stage, link_to
from tests.support.stage_checks import check_lines, check_regions, spread_pixels, true_lines


def in_link(stage, key):
    return key.read(split_query(urlsplit(stage.page.evaluate("location.href")).query))


def choose(page, name):
    page.locator("button").filter(has_text=re.compile(f"^{name}$")).click()


def test_the_scene_carries_over_and_every_view_answers(page, server):
    stage = Stage.open(page, server.url, EXAMPLES["ellipse"])
    stage.drag("mean-1", 40, 0)
    stage.until(lambda: stage.scene != EXAMPLES["ellipse"])
    model, chart = stage.scene.model, page.get_by_test_id("stPlotlyChart")
    page.get_by_role("link", name="Risk").click()
    page.get_by_text("Draw a sample").click()
    expect(chart).to_contain_text("95% range")
    expect(page.get_by_test_id("bayes-error")).to_have_text(format_percent(gda.error_rate(model)))

    choose(page, "Beat Bayes")
    stage.drag("segment-2", -40, 10)
    stage.until(lambda: in_link(stage, RiskKeys.line))
    error = gda.error_rate(line_classifier(*in_link(stage, RiskKeys.line), model), model)
    expect(page.get_by_test_id("your-error")).to_have_text(format_percent(error))

    choose(page, "Slice")
    expect(chart).to_contain_text("Distance from the start")
    stage.drag("segment-2", -30, 0)
    stage.until(lambda: in_link(stage, RiskKeys.slice))
    threshold = slice_along(model, *in_link(stage, RiskKeys.slice)).thresholds[0]
    expect(page.get_by_text("The decision changes at")).to_contain_text(format_number(threshold))

    for name, text in (("ROC", f"{gda.roc(model).auc:.4f}"), ("Fisher", "Fisher’s"), ("Whitened", "z₁")):
        choose(page, name)
        expect(chart.filter(has_text=text)).to_be_visible()
        expect(chart).to_have_count(1)
    choose(page, "3-D")
    expect(chart.locator(".gl-container #scene")).to_be_attached()

    choose(page, "Minimax")
    stage.click("Use the minimax prior")
    stage.until(lambda: abs(stage.scene.priors[0] - gda.minimax_prior(model).prior) < 1e-8)

    choose(page, "Costs")
    page.get_by_label("Cost of missing ω₂").fill("5")
    page.keyboard.press("Enter")
    expect(stage.root).to_contain_text("least error")
    stage.until(lambda: stage.scene.classes[1].cost == 5)
    check_regions(stage, model_of(stage.scene.classes, costed=True))
    page.get_by_role("link", name="Explorer").click()
    expect(page).to_have_url(re.compile(r"/\?.*cost=1(,|%2C)5"))


def test_the_reject_band_follows_a_drag(page, server):
    link = link_to(EXAMPLES["five-classes"])
    stage = Stage.open(page, f"{server.url}/risk{link}&tab=reject&reject=0.9&pair=2,5")
    pixels = spread_pixels(stage)
    with stage.holding("mean-4") as move:
        move(40, 25)
        colours, lines = stage.colours(pixels), stage.lines("[data-boundary] path")
    stage.until(lambda: stage.scene.classes[4].mean != (0, 0))
    pair = pair_of(stage.scene.model, 1, 4)
    posteriors = pair.predict_proba(stage.to_plane(pixels + 0.5))
    regions = np.where(posteriors.max(1) < 0.9, 2, posteriors.argmax(1))
    assert len(np.unique(colours, axis=0)) == len(np.unique(np.c_[colours, regions], axis=0)) == 3
    edges = [line for edge in reject_band_classifiers(pair, 0.9) for line in true_lines(stage, edge)]
    check_lines(stage, lines, edges, gap=3)

    # With no prior left to a class, nothing is in doubt.
    stage.visit("?tab=reject&prior=0,1")
    check_regions(stage, stage.scene.model)
    stage.visit("?tab=reject&prior=1,0")
    check_regions(stage, stage.scene.model)
