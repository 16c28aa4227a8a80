"""Which part of a choice of data goes with which key of a link."""

from typing import Any

from gda_ui.data.choice import DEFAULT_DRAWING, DataChoice, default_choice
from gda_ui.limits import MAX_CLASSES
from gda_ui.links import DataKeys, FitKeys, Key, Query, SceneKeys, read_fields, write_fields


def choice_query(choice: DataChoice) -> dict[str, list[str]]:
    """The choice's keys. A table is only named, never included."""
    keys = _keys(choice.source)
    if choice.source != "drawn":
        del keys["drawn"]
    return write_fields(choice, keys)


def read_choice(query: Query) -> DataChoice:
    source = DataKeys.source.read(query)
    keys = _keys(source)
    # A link from the address bar has a scene, and leaves “n” out for the usual size, in a scenario too.
    if SceneKeys.means.name not in query:
        keys["size"] = DataKeys.size.with_default(default_choice(source).size)
    fields = read_fields(query, keys)
    fields["left_out"] = tuple(sorted(set(fields["left_out"])))
    return DataChoice(**fields)


def table_class_count(query: Query) -> int:
    """How many classes a link's table has. Only its priors tell, as they list a number for each."""
    # Counted without being read, because Versus logistic ignores these keys, even bad ones.
    [priors, *_] = query.get(FitKeys.priors.name) or query.get(FitKeys.dirichlet.name) or [""]
    return min(max(2, priors.count(",") + 1), MAX_CLASSES)


def _keys(source: str) -> dict[str, Key[Any]]:
    return {
        "source": DataKeys.source,
        "size": DataKeys.size,
        "drawn": DataKeys.drawn.with_default(DEFAULT_DRAWING),
        "moved": DataKeys.moved,
        "axes": DataKeys.axes.with_default(default_choice(source).axes),
        "take_logs": DataKeys.log,
        "resamples": DataKeys.draw,
        "left_out": DataKeys.left_out,
    }
