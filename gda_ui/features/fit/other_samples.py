"""The boundaries that other samples would give, which show a model's variance."""

import zlib

import numpy as np

import gda
from gda.estimation import FitOptions
from gda.geometry import Arc
from gda.simulation import Population
from gda_ui.data import Dataset, for_classes_in
from gda_ui.scene import View
from gda_ui.stage import tracing_of
from gda_ui.stage.marks import Fan, FanCurves, LargeData
from gda_ui.text import tr

SAMPLE_COUNT = 30


def other_samples_mark(sample: Dataset, population: Population, options: FitOptions, window: View) -> Fan:
    """The boundaries fitted to other samples of the same size from the same population."""

    def make() -> FanCurves:
        arcs, fitted, seed = list[Arc](), 0, zlib.crc32(sample.features.tobytes())
        for number in range(SAMPLE_COUNT):
            X, y = population.sample(len(sample.classes), np.random.default_rng([seed, number]))
            try:
                model = gda.fit(X, y, **vars(for_classes_in(y, options)))
            except gda.InputError:
                continue
            arcs += gda.boundary(model, window)
            fitted += 1
        return FanCurves(tracing_of(arcs, window), _note(fitted, SAMPLE_COUNT - fitted))

    return Fan(LargeData(f"{sample.version} {options} {window}", make))


def _note(fitted: int, failed: int) -> str:
    if failed:
        return tr(
            "Thin lines: {count} other samples ({failed} more could not be fitted)",
            count=fitted,
            failed=failed,
        )
    return tr("Thin lines: {count} other samples", count=fitted)
