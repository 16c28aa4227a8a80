"""A scene as the query of a link, and back. docs/links.md defines the format."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias
from urllib.parse import parse_qs, urlencode

from gda import InputError
from gda_ui.scene.edits import normalised
from gda_ui.scene.scene import Cov, Gaussian, Scene, clean_name, probe_in, view_of
from gda_ui.text.numerals import quote, read_number, write_number

Query: TypeAlias = Mapping[str, list[str]]

FORMAT = 1
LONGEST = 16_000


def split_query(text: str) -> Query:
    """The keys of a link's query, each with all its values."""
    if len(text) > LONGEST:
        raise InputError(f"It has {len(text):,} characters, and the limit is {LONGEST:,}. Ask for a new one.")
    return parse_qs(text.removeprefix("?"), keep_blank_values=True)


def join_query(query: Query) -> str:
    """The query as text, with commas and fractions left readable."""
    return urlencode(query, doseq=True, safe=",/")


def write_numbers(values: Iterable[float]) -> str:
    """One value of a key."""
    return ",".join(map(write_number, values))


def read_rows(query: Query, key: str, size: int) -> list[list[float]]:
    """Every value of a key, each a list of so many numbers."""
    rows = []
    for text in query.get(key, []):
        # An unescaped + arrives as a space, as in 1e+6.
        parts = text.strip().replace("e ", "e+").split(",")
        if len(parts) != size:
            wanted = "one number" if size == 1 else f"{size} numbers separated by commas"
            raise InputError(f"“{key}” needs {wanted}, but has {quote(text)}.")
        try:
            rows.append([read_number(part) for part in parts])
        except InputError as error:
            raise InputError(f"In “{key}”: {error}") from None
    return rows


def read_row(query: Query, key: str, size: int) -> list[float] | None:
    """The numbers of a key that comes at most once."""
    read_text(query, key)
    return next(iter(read_rows(query, key, size)), None)


def read_text(query: Query, key: str) -> str | None:
    """The text of a key that comes at most once."""
    values = query.get(key, [])
    if len(values) > 1:
        raise InputError(f"“{key}” comes {len(values)} times. Give it once.")
    return next(iter(values), None)


def read_choice_of(query: Query, key: str, choices: Collection[str]) -> str:
    """One of some words, the first if the key is absent."""
    word = read_text(query, key) or next(iter(choices))
    if word not in choices:
        raise InputError(f"“{key}” cannot be {quote(word)}. Use one of: {', '.join(choices)}.")
    return word


def read_whole(query: Query, key: str, default: int) -> int:
    """A whole number, or the default if the key is absent."""
    [value] = read_row(query, key, 1) or [default]
    if value != int(value):
        raise InputError(f"“{key}” must be a whole number, not {value:g}.")
    return int(value)


def scene_query(scene: Scene) -> dict[str, list[str]]:
    """The scene's keys, without those at their default."""
    classes = scene.classes
    optional: dict[str, tuple[object, Callable[[], list[str]]]] = {
        "cost": (any(c.cost != 1 for c in classes), lambda: [write_numbers(c.cost for c in classes)]),
        "name": (any(c.name for c in classes), lambda: list(scene.names)),
        "case": (scene.case != 3, lambda: [str(scene.case)]),
        "view": (scene.view != view_of(classes), lambda: [write_numbers(scene.view)]),
        "probe": (scene.probe != probe_in(scene.view, scene.classes), lambda: [write_numbers(scene.probe)]),
        "pair": (scene.pair != (0, 1), lambda: [write_numbers(k + 1 for k in scene.pair)]),
        "layers": (scene.layers, lambda: [",".join(sorted(scene.layers))]),
        "seed": (scene.seed, lambda: [str(scene.seed)]),
        "pin": (scene.pinned, lambda: [write_numbers((*c.mean, *c.cov, c.prior)) for c in scene.pinned]),
    }
    return {
        "mean": [write_numbers(c.mean) for c in classes],
        "cov": [write_numbers(c.cov) for c in classes],
        "prior": [write_numbers(scene.priors)],
        **{key: write() for key, (differs, write) in optional.items() if differs},
        **{f"cov{case}": [write_numbers(cov) for cov in covs] for case, covs in scene.set_aside},
    }


def read_scene(query: Query, default: Scene) -> Scene:
    """The scene in a link. A link with no classes gets the default's. Unknown keys are ignored."""
    version = read_whole(query, "v", FORMAT)
    if version > FORMAT:
        raise InputError(
            f"It is in format {version:g}, and this GDA Explorer reads format {FORMAT}. "
            "Update the app to open it."
        )
    if version < 1:
        raise InputError(f"There is no format {version:g}. Leave “v” out.")
    case = read_whole(query, "case", 3)
    scene = Scene.framing(_read_classes(query, default), case)
    x0, x1, y0, y1 = read_row(query, "view", 4) or scene.view
    scene = replace(scene, view=(x0, x1, y0, y1))
    x, y = read_row(query, "probe", 2) or probe_in(scene.view, scene.classes)
    i, j = sorted(read_row(query, "pair", 2) or (1, 2))
    if i % 1 or j % 1:
        raise InputError("“pair” must be the numbers of two classes, such as 1,3.")
    aside = ((other, _read_covs(query, f"cov{other}")) for other in (1, 2, 3) if other != case)
    return replace(
        scene,
        probe=(x, y),
        pair=(int(i) - 1, int(j) - 1),
        layers=frozenset(filter(None, (read_text(query, "layers") or "").split(","))),
        seed=read_whole(query, "seed", 0),
        set_aside=tuple((other, covs) for other, covs in aside if covs),
        pinned=tuple(Gaussian((x, y), (a, b, c), p) for x, y, a, b, c, p in read_rows(query, "pin", 6)),
    )


def _read_covs(query: Query, key: str) -> tuple[Cov, ...]:
    return tuple((a, b, c) for a, b, c in read_rows(query, key, 3))


def _read_classes(query: Query, default: Scene) -> tuple[Gaussian, ...]:
    means, covs = [(x, y) for x, y in read_rows(query, "mean", 2)], _read_covs(query, "cov")
    if not means and not covs:
        means, covs = [c.mean for c in default.classes], default.covs
    count = len(means)
    names = query.get("name", [""] * count)
    for key, found in (("cov", len(covs)), ("name", len(names))):
        if found != count:
            raise InputError(
                f"It has {count} of “mean” but {found} of “{key}”. Give one of each for every class."
            )
    priors = normalised(read_row(query, "prior", count) or [1.0] * count)
    costs = read_row(query, "cost", count) or [1.0] * count
    return tuple(
        Gaussian(means[k], covs[k], priors[k], clean_name(names[k], k), costs[k]) for k in range(count)
    )
