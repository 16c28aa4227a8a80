"""The point that the visitor asks the fitted model to classify."""

import math
import re
from collections.abc import Hashable

import numpy as np

from gda import InputError
from gda.checks import LARGEST
from gda.full_width import half_width
from gda.messages import plural
from gda.phrases import quoted_list
from gda_ui.data import ChosenData, LatestValue, TrainingSet
from gda_ui.scene import Point
from gda_ui.text import read_number, write_number

_SEPARATORS = re.compile(r"[\s,;、]+")
_SEPARATORS_OF_DECIMAL_COMMAS = re.compile(r",?[\s;、]+")


class Probe:
    """A measurement for each fitted feature, as in the data's source: before any logarithm is taken.

    A measurement stays with its feature when other features are chosen, and is forgotten with the data.
    """

    def __init__(self, data: ChosenData) -> None:
        self._data = data
        self._placed = LatestValue[dict[str, float]]()
        self._default = LatestValue[Point]()
        self._waiting: Point = ()  # from a link whose table is not open yet

    @property
    def measurements(self) -> Point:
        """Those that the visitor gave, and a default for each of the others. There must be a fit."""
        training, placed = self._data.training, self._usable()
        default = self._default.get(training, lambda: _between_two_classes(training))
        return tuple(map(placed.get, training.source_names, default))

    @property
    def point(self) -> Point:
        """The probe as the model takes it."""
        return tuple(self._data.training.prepare(np.array([self.measurements]))[0].tolist())

    @property
    def text(self) -> str:
        return ", ".join(map(write_number, self.measurements))

    @property
    def linked(self) -> Point:
        """The measurements for a link, or none while the probe is at its default."""
        if self._data.table_is_missing:
            return self._waiting
        has_fit = len(self._data.training.present_classes) > 1
        return self.measurements if has_fit and self._usable() else ()

    def open(self, measurements: Point) -> None:
        """Take the measurements from a link whose data are already chosen, and that `check_link` passed."""
        self._placed.clear()
        self._waiting = measurements

    def move_to(self, point: Point) -> None:
        """Place the probe at a point of the plot, which shows the fitted features themselves."""
        training = self._data.training
        self._place(_as_measurements(point, training) if _takes_logs(training) else point)

    def type(self, text: str) -> None:
        """Place the probe at typed or pasted numbers, or raise InputError and leave it."""
        self._place(_read_measurements(text, self._data.training))

    def _place(self, measurements: Point) -> None:
        training = self._data.training
        check_measurements(measurements, training)
        self._by_feature().update(zip(training.source_names, measurements, strict=True))

    def _by_feature(self) -> dict[str, float]:
        training = self._data.training
        placed = self._placed.get(self._data_key(), dict)
        if self._waiting and not self._data.table_is_missing:
            if len(self._waiting) == training.dimension:
                placed.update(zip(training.source_names, self._waiting, strict=True))
            self._waiting = ()
        return placed

    def _usable(self) -> dict[str, float]:
        """The placed measurements of the fitted features, but for any that has no logarithm."""
        training, placed = self._data.training, self._by_feature()
        lowest = 0 if _takes_logs(training) else -math.inf
        return {name: placed[name] for name in training.source_names if placed.get(name, lowest) > lowest}

    def _data_key(self) -> Hashable:
        dataset = self._data.dataset
        return self._data.choice.source, dataset.names_before_logs or dataset.feature_names


def check_link(measurements: Point, data: ChosenData) -> None:
    """Refuse a link's probe that does not suit the link's data. A table may be another than the sender's."""
    _check_size(measurements)
    if measurements and data.choice.source != "table":
        check_measurements(measurements, data.training)


def check_measurements(measurements: Point, training: TrainingSet) -> None:
    if len(measurements) != training.dimension:
        raise _wrong_count(len(measurements), training)
    _check_size(measurements)
    if _takes_logs(training) and min(measurements) <= 0:
        raise InputError("The probe needs positive numbers, because their logarithms are taken.")


def _check_size(measurements: Point) -> None:
    if any(abs(value) > LARGEST for value in measurements):
        raise InputError("The probe is too far out. Keep its numbers within ±10¹⁰⁰.")


def _takes_logs(training: TrainingSet) -> bool:
    return training.dataset.names_before_logs is not None


def _read_measurements(text: str, training: TrainingSet) -> Point:
    """A number for each fitted feature, from a list of these or from a whole row of the data's features."""
    bare = half_width(text).strip(" \t,;()[]{}'ᵀ")
    # How many numbers there must be tells whether "1,5" is one or two.
    readings = [
        pattern.split(bare) if bare else [] for pattern in (_SEPARATORS, _SEPARATORS_OF_DECIMAL_COMMAS)
    ]
    for parts in readings:
        if len(parts) == training.dimension:
            return tuple(map(read_number, parts))
    for parts in readings:
        if len(parts) == len(training.dataset.feature_names):
            return tuple(read_number(parts[column]) for column in training.columns)
    raise _wrong_count(len(readings[0]), training)


def _wrong_count(given: int, training: TrainingSet) -> InputError:
    message = plural(
        "The probe needs {count} number, not {given}. Give {features}.",
        "The probe needs {count} numbers, not {given}. Give {features}, in this order.",
        count=training.dimension,
        given=given,
        features=quoted_list(training.source_names),
    )
    return InputError(message)


def _between_two_classes(training: TrainingSet) -> Point:
    """Measurements between the last two classes' means, off their middle so that it is no tie."""
    features, classes = training.features[training.plot.rows], training.plot.classes
    first, second = (features[classes == k].mean(0) for k in training.present_classes[-2:])
    return _as_measurements(tuple((0.4 * first + 0.6 * second).tolist()), training, precision=0.2)


def _as_measurements(point: Point, training: TrainingSet, precision: float = 0.002) -> Point:
    """Round measurements within `precision` standard deviations of a point in the fitted features."""
    values, steps = np.array(point), precision * training.features[training.plot.rows].std(0)
    if _takes_logs(training):
        limit = math.log(LARGEST) - 1
        values = np.exp(values.clip(-limit, limit))
        steps = np.minimum(steps, 0.1) * values
    return tuple(
        round(value, -math.floor(math.log10(step))) + 0.0 if step else value
        for value, step in zip(values.tolist(), steps.tolist(), strict=True)
    )
