"""A short tour in Firefox. Playwright drives only its own build of it, so Mozilla's Marionette does."""

import re

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from dev import find_firefox
from tests.support.server import free_port

SETTLED = "[data-testid=stage][data-settled=true]"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin=find_firefox(),
        port=free_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1366, height=900)
        yield driver
    finally:
        driver.cleanup()


def until(firefox, condition):
    wait = Wait(firefox, timeout=60, ignored_exceptions=(NoSuchElementException, StaleElementException))
    return wait.until(lambda _: condition())


def element(firefox, selector):
    return until(firefox, lambda: firefox.find_element(By.CSS_SELECTOR, selector))


def shows(firefox, selector, text):
    return until(firefox, lambda: text in firefox.find_element(By.CSS_SELECTOR, selector).text)


def test_a_drag_moves_the_mean_and_changes_the_error(firefox, server):
    firefox.navigate(f"{server.url}/?mean=2,0&mean=0,0&cov=1,0,1&cov=1,0,1")
    element(firefox, SETTLED)
    assert shows(firefox, "[data-testid=bayes-error]", "15.87")
    handle = element(firefox, "[data-testid=mean-0]")
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=handle).pointer_down()
    mouse.pointer_move(90, 0, duration=200, origin="pointer").pointer_up().perform()
    until(firefox, lambda: "mean=2,0&" not in firefox.get_url())
    assert float(re.search(r"mean=([\d.]+),", firefox.get_url())[1]) > 2.3
    error = element(firefox, "[data-testid=bayes-error]")
    assert until(firefox, lambda: float(re.search(r"[\d.]+", error.text)[0]) < 13)


@pytest.mark.parametrize("path", ["lessons", "exercises", "fit", "logistic", "risk"])
def test_each_page_shows_its_plot_and_verdict(firefox, server, path):
    firefox.navigate(f"{server.url}/{path}")
    assert element(firefox, SETTLED).rect["width"] > 500
    assert element(firefox, "[data-testid=stage] path").get_attribute("d").startswith("M")
    assert element(firefox, ".st-key-verdict .gda-headline").text
