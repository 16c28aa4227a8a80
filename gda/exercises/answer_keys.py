"""The right answer to one part of a question, and the answers that common mistakes lead to.

Grading gives "right", the id of a listed mistake, or one of the general grades of each method.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# An answer that misses by no more than so many tolerances was probably rounded too early.
_NEARLY = 4
# An answer at the very edge of the tolerance must not fail through the rounding of floats.
_SLACK = 1 + 1e-9


@dataclass(frozen=True)
class NumberKey:
    """One number, which may be off by the tolerance."""

    value: float
    tolerance: float
    mistakes: Mapping[str, float] = field(default_factory=dict)

    @property
    def distinct_mistakes(self) -> dict[str, float]:
        """The mistakes that can be told from the right answer, and from those listed before them."""
        return {name: values[0] for name, values in self._as_set().distinct_mistakes.items()}

    @property
    def separates_mistakes(self) -> bool:
        """Whether every mistake leads to an answer of its own."""
        return len(self.distinct_mistakes) == len(self.mistakes)

    def grade(self, typed: float) -> str:
        """The general grades are "last digits", "percent", "sign" and "wrong"."""
        grade = self._as_set().grade([typed])
        if (
            grade == "wrong"
            and 0 < self.value <= 1 < typed
            and _agree([typed / 100], [self.value], self.tolerance)
        ):
            return "percent"
        return grade

    def _as_set(self) -> "NumberSetKey":
        mistakes = {name: (value,) for name, value in self.mistakes.items()}
        return NumberSetKey((self.value,), self.tolerance, mistakes)


@dataclass(frozen=True)
class NumberSetKey:
    """Some numbers in any order, or none. Each may be off by the tolerance."""

    values: tuple[float, ...]
    tolerance: float
    mistakes: Mapping[str, tuple[float, ...]] = field(default_factory=dict)

    @property
    def distinct_mistakes(self) -> dict[str, tuple[float, ...]]:
        """The mistakes that can be told from the right answer, and from those listed before them."""
        kept: dict[str, tuple[float, ...]] = {}
        for name, values in self.mistakes.items():
            if not any(_agree(values, other, 2 * self.tolerance) for other in (self.values, *kept.values())):
                kept[name] = values
        return kept

    def grade(self, typed: Sequence[float]) -> str:
        """The general grades are "last digits", "sign", "too few", "too many", "partly right" and "wrong"."""
        # A repeated number counts once, unless it stands for two values that round to the same number.
        if not _agree(typed, self.values, self.tolerance):
            typed = sorted(set(typed))
        for grade, values in {"right": self.values, **self.distinct_mistakes}.items():
            if _agree(typed, values, self.tolerance):
                return grade
        if _agree(typed, self.values, _NEARLY * self.tolerance):
            return "last digits"
        if _agree([-number for number in typed], self.values, self.tolerance):
            return "sign"
        if len(typed) != len(self.values):
            return "too few" if len(typed) < len(self.values) else "too many"
        has_right = any(_agree([a], [b], self.tolerance) for a in typed for b in self.values)
        return "partly right" if has_right else "wrong"


@dataclass(frozen=True)
class ChoiceKey:
    """One of several options, each with a stable id."""

    options: tuple[str, ...]
    right: str
    mistakes: Mapping[str, str] = field(default_factory=dict)  # the option that each mistake leads to

    def grade(self, option: str) -> str:
        """The general grade is "wrong"."""
        if option == self.right:
            return "right"
        return next((name for name, result in self.mistakes.items() if result == option), "wrong")


def round_tolerance(limit: float) -> float:
    """The largest power of ten that is not above the limit."""
    return 10.0 ** math.floor(math.log10(limit))


def _agree(first: Sequence[float], second: Sequence[float], tolerance: float) -> bool:
    pairs = zip(sorted(first), sorted(second), strict=False)
    return len(first) == len(second) and all(abs(a - b) <= _SLACK * tolerance for a, b in pairs)
