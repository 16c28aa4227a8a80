"""Where each class wins, in words, and what of that the picture alone would not tell. Results are HTML."""

from functools import reduce
from itertools import pairwise

import numpy as np

import gda
from gda.geometry import count_branches, decision_intervals, pair_equation, winning_classes
from gda.transforms import pair_of
from gda_ui.editor.description import model_class_tag
from gda_ui.scene import View
from gda_ui.stage import threshold_texts
from gda_ui.text import HTML, join_sentences, join_with_and, tr, tr_plural

_MAX_LISTED_CLASSES = 4


def decision_sentences(model: gda.Model, pair: tuple[int, int] = (0, 1)) -> str:
    """The intervals in which each class of one feature is decided. Of many classes, only the pair's."""
    decisions, ends = decision_intervals(model).decisions.tolist(), ("", *threshold_texts(model), "")
    if len(decisions) == 1:
        return tr("Decide {name} everywhere.", name=model_class_tag(model, decisions[0]))
    winners = list(dict.fromkeys(decisions))
    sentences = []
    for k in winners if len(winners) <= _MAX_LISTED_CLASSES else [k for k in winners if k in pair]:
        own = [_interval(ends[n], ends[n + 1]) for n, decision in enumerate(decisions) if decision == k]
        name, intervals = model_class_tag(model, k), reduce(_either, own)
        sentences.append(tr("Decide {name} for {intervals}.", name=name, intervals=intervals))
    return join_sentences(*sentences)


def _either(first: str, second: str) -> str:
    return tr("{first} or {second}", first=first, second=second)


def _interval(low: str, high: str) -> str:
    """An interval as inequalities on one line. An empty end is infinite."""
    (x,) = HTML.variables(1)
    parts = (x, "&gt;", low) if not high else (x, "&lt;", high) if not low else (low, "&lt;", x, "&lt;", high)
    return "&nbsp;".join(parts)


def boundary_cautions(model: gda.Model, pair: tuple[int, int], visible: View) -> list[str]:
    """What the picture alone would not tell: parts out of view, and classes that never win."""
    kind = pair_equation(model, *pair).kind
    if model.dimension == 1:
        winning, cautions = _on_the_axis(model, pair, visible)
    elif model.dimension == 2:
        winning, cautions = _in_the_plane(model, pair, visible)
    else:
        # With three features, only a prior of 0 shows for certain that a class never wins.
        winning, cautions = set(np.flatnonzero(model.priors).tolist()), []
    if losers := [model_class_tag(model, k) for k in range(len(model.labels)) if k not in winning]:
        if kind == "tie":
            cautions.append(tr("Ties go to the earlier class."))
        names, count = join_with_and(losers), len(losers)
        cautions.append(tr_plural("{names} never wins.", "{names} never win.", count=count, names=names))
    return cautions


def has_branch_outside(model: gda.Model, pair: tuple[int, int], view: View) -> bool:
    """Whether a branch of the pair's boundary misses a view of the plane. A wider stage may show it."""
    if model.dimension != 2:
        return False
    deciding, in_view = count_branches(model, *pair, view)
    return in_view < deciding


def _in_the_plane(model: gda.Model, pair: tuple[int, int], visible: View) -> tuple[set[int], list[str]]:
    """The classes that win somewhere, and cautions on the pair's boundary."""
    winning = winning_classes(model)
    deciding, in_view = count_branches(model, *pair, visible)
    if in_view < deciding:
        return winning, [tr("One branch is out of view.") if in_view else tr("This boundary is out of view.")]
    if not deciding and _has_boundary(model, pair) and winning.issuperset(pair):
        return winning, [tr("It decides nowhere: another class wins all along it.")]
    return winning, []


def _on_the_axis(model: gda.Model, pair: tuple[int, int], visible: View) -> tuple[set[int], list[str]]:
    """The classes that win somewhere, and cautions on the thresholds."""
    intervals = decision_intervals(model)
    decisions, cautions = intervals.decisions.tolist(), []
    deciding = sum(set(neighbours) == set(pair) for neighbours in pairwise(decisions))
    if deciding < len(gda.thresholds(pair_of(model, *pair))) and set(decisions).issuperset(pair):
        cautions.append(
            tr("Another class wins at one of these points.")
            if deciding
            else tr("This boundary decides nothing: another class wins there.")
        )
    if hidden := len(intervals.thresholds) - len(intervals.between(*visible[:2]).thresholds):
        cautions.append(
            tr_plural(
                "{count} threshold is out of view.", "{count} thresholds are out of view.", count=hidden
            )
        )
    return set(decisions), cautions


def _has_boundary(model: gda.Model, pair: tuple[int, int]) -> bool:
    return pair_equation(model, *pair).kind not in ("none", "tie")
