"""The boundaries that other samples would give, which show a model's variance."""

import zlib

import numpy as np

import gda
from gda.simulation.populations import Population
from gda_ui.data.dataset import Dataset
from gda_ui.features.fit.options import Options
from gda_ui.scene.view import View
from gda_ui.stage import drawing
from gda_ui.stage.board import Bulk, Json

FAN_SIZE = 30


def fan(sample: Dataset, population: Population, options: Options, window: View) -> Bulk:
    """Fits to other samples of the same size from the same population."""

    def make() -> Json:
        arcs, fitted, seed = [], 0, zlib.crc32(sample.features.tobytes())
        for number in range(FAN_SIZE):
            rng = np.random.default_rng([seed, number])
            points, classes = population.sample(len(sample.classes), rng)
            arguments = options.arguments(len(sample.class_names), np.unique(classes).tolist())
            try:
                model = gda.fit(points, classes, **arguments)
            except gda.InputError:
                continue
            arcs += drawing.arcs(model, window)
            fitted += 1
        unfit = f" ({FAN_SIZE - fitted} more could not be fitted)" * (fitted < FAN_SIZE)
        return {"arcs": arcs, "window": window, "note": f"Thin lines: {fitted} other samples{unfit}"}

    return Bulk(f"{sample.version} {options} {window}", make)
