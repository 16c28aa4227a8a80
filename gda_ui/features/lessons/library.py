"""Find the lessons in a folder and read them. A faulty file spoils only itself."""

import re
import tomllib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from gda import InputError
from gda_ui.features.lessons.claims import read_claim
from gda_ui.features.lessons.demo import STAGES, Exhibit
from gda_ui.features.lessons.lesson import (
    Callout,
    Challenge,
    Comparison,
    Lesson,
    Line,
    Prediction,
    Step,
    Sweep,
)
from gda_ui.features.lessons.readouts import FACTS
from gda_ui.features.lessons.toml_table import Fields, inside, is_number
from gda_ui.text.numerals import quote

T = TypeVar("T")

CONTENT = Path(__file__).parent / "content"
_SLOTS = {
    "scene": ("priors", "cards", "probe", "likelihoods"),
    "fit": ("priors", "details", "resample"),
    "versus": ("details", "resample", "sigmoids"),
}
_STEP_KEYS = (
    "id title text stage scene handles slots facts hide boundary "
    "compare callouts predict derive sweep challenge claims"
)


class Library(NamedTuple):
    """The lessons in order, and what is wrong with each file that was left out."""

    lessons: tuple[Lesson, ...]
    faults: tuple[str, ...]


def read_library(folder: Path = CONTENT) -> Library:
    """Every lesson in the folder, in the order of the numbers that their files' names begin with."""
    lessons: dict[str, Lesson] = {}
    faults = []
    for path in sorted(folder.glob("[!.]*.toml"), key=_place):
        try:
            with inside(f"The lesson file {path.name} was left out"):
                lesson = read_lesson(re.sub(r"^\d+-", "", path.stem), _text_of(path))
                if lesson.id in lessons:
                    raise InputError(f"Another file is also the lesson {quote(lesson.id)}. Rename one.")
            lessons[lesson.id] = lesson
        except InputError as error:
            faults.append(str(error))
    return Library(tuple(lessons.values()), tuple(faults))


def _place(path: Path) -> tuple[float, str]:
    number = re.match(r"\d+", path.name)
    return float(number[0] if number else "inf"), path.name


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError):
        raise InputError("It could not be read. Save it as UTF-8 text.") from None


@lru_cache(maxsize=64)
def read_lesson(name: str, text: str) -> Lesson:
    """The lesson in a file's text."""
    try:
        fields = Fields(tomllib.loads(text), "title stage scene step")
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"It is not valid TOML. {error}. LaTeX needs single quotes.") from None
    steps: dict[str, Step] = {}
    for number, table in enumerate(fields.items("step", dict), 1):
        with inside(f"Step {number}" + (f", {quote(str(table['id']))}" if "id" in table else "")):
            step = _read_step(Fields(table, _STEP_KEYS), fields)
            if steps.setdefault(step.id, step) is not step:
                raise InputError("An earlier step has this id. Give each its own.")
    if not steps:
        raise InputError("It has no steps. Add a [[step]].")
    return Lesson(name, fields.text("title"), tuple(steps.values()))


def _read_step(fields: Fields, lesson: Fields) -> Step:
    if not re.fullmatch(r"[\w-]+", fields.get("id", str)):
        raise InputError("“id” goes into links, so use only letters, digits and hyphens.")
    stage = fields.get("stage", str, lesson.get("stage", str, "scene"))
    if stage not in STAGES:
        raise InputError(f"“stage” cannot be {quote(stage)}. Use one of: {', '.join(STAGES)}.")
    with inside("In “scene”"):
        scene = {**lesson.query("scene"), **fields.query("scene")}
        exhibit = Exhibit(stage, scene)
    numbers = range(1, exhibit.count + 1)
    handles = ["mean", "shape", *(f"{kind}-{n}" for kind in ("mean", "shape") for n in numbers)]
    handles = {"scene": [*handles, "probe"], "fit": [*handles, "point"], "versus": ["point"]}[stage]
    if not set(fields.items("hide", int)) <= set(numbers):
        raise InputError(f"“hide” must list classes from 1 to {exhibit.count}.")

    def part(key: str, read: Callable[[object, Exhibit], T]) -> T | None:
        with inside(f"In “{key}”"):
            return read(fields.table[key], exhibit) if key in fields.table else None

    with inside("In “derive”"):
        lines = [Fields(table, "why math") for table in fields.items("derive", dict)]
        derivation = tuple(Line(line.text("why"), " ".join(line.text("math").split())) for line in lines)
    with inside("In “callouts”"):
        callouts = tuple(map(_read_callout, fields.items("callouts", dict)))
    with inside("In “claims”"):
        claims = tuple(read_claim(table, exhibit) for table in fields.items("claims", dict))
    return Step(
        id=fields.get("id", str),
        title=fields.text("title"),
        text=fields.text("text"),
        stage=stage,
        scene=scene,
        # The file counts classes from 1, and the stage from 0.
        handles=tuple(
            re.sub(r"\d+", lambda n: str(int(n[0]) - 1), h) for h in fields.words("handles", handles)
        ),
        slots=fields.words("slots", _SLOTS[stage]),
        facts=fields.words("facts", FACTS),
        hidden=frozenset(n - 1 for n in fields.items("hide", int)),
        boundary=fields.get("boundary", bool, "hide" not in fields.table),
        comparison=part("compare", _read_comparison),
        callouts=callouts,
        prediction=part("predict", lambda table, _: _read_prediction(table)),
        derivation=derivation,
        sweep=part("sweep", _read_sweep),
        challenge=part("challenge", _read_challenge),
        claims=claims,
    )


def _read_prediction(table: object) -> Prediction:
    fields = Fields(table, "question choices answer explanation keep_boundary")
    choices, answer = fields.items("choices", str), fields.get("answer", int)
    if len(choices) < 2 or not 1 <= answer <= len(choices):
        raise InputError("Give two or more “choices”, and as “answer” the right one's number, from 1.")
    keep = fields.get("keep_boundary", bool, False)
    return Prediction(fields.text("question"), choices, answer, fields.text("explanation"), keep)


def _read_callout(table: object) -> Callout:
    fields = Fields(table, "label at radius")
    at, radius = fields.get("at", list), fields.number("radius") or 0
    if len(at) != 2 or not all(map(is_number, at)) or radius <= 0:
        raise InputError("Give a point as “at”, such as [1, 0.5], and a “radius” above 0.")
    return Callout(fields.text("label"), tuple(at), radius)


def _read_comparison(table: object, exhibit: Exhibit) -> Comparison:
    fields = Fields(table, "label with")
    comparison = Comparison(fields.get("label", str), fields.query("with", None))
    _ = exhibit.changed(comparison.changes).model
    return comparison


def _read_sweep(table: object, exhibit: Exhibit) -> Sweep:
    fields = Fields(table, "label stops")
    stops = [Fields({"stops": stop}, "stops").query("stops") for stop in fields.items("stops", str)]
    if exhibit.stage != "scene" or not stops:
        raise InputError("A sweep needs the stage “scene”, and one or more “stops”.")
    scenes = [exhibit.scene, *(exhibit.changed(stop).scene for stop in stops)]
    return Sweep(fields.get("label", str), [[[*c.mean, *c.cov, c.prior] for c in s.classes] for s in scenes])


def _read_challenge(table: object, exhibit: Exhibit) -> Challenge:
    fields = Fields(table, "task hint goal solution")
    goal = tuple(read_claim(claim, exhibit) for claim in fields.items("goal", dict))
    if not goal:
        raise InputError("“goal” needs at least one claim.")
    solution = fields.query("solution", None)
    exhibit.changed(solution)
    return Challenge(fields.text("task"), fields.text("hint"), goal, solution)
