"""Find the lesson files and read them. A faulty file is left out, and the others still work."""

import re
import tomllib
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from gda import InputError
from gda.messages import Message
from gda_ui.features.lessons import lesson as parts
from gda_ui.features.lessons.claims import read_claim
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.lessons.lesson import Lesson, LessonStep, lesson_texts
from gda_ui.features.lessons.readouts import FACTS
from gda_ui.features.lessons.toml_table import TomlTable, errors_at, is_number, read_query
from gda_ui.stage import Sweep
from gda_ui.text import quote

T = TypeVar("T")

_HERE = Path(__file__).parent
# The second is gda_ui/lessons/content, where the manual of version 0.1 told lecturers to put their files.
FOLDERS = (_HERE / "content", _HERE.parents[1] / "lessons" / "content")
_SLOTS_BY_STAGE = {
    "scene": ("priors", "cards", "probe", "likelihoods", "products"),
    "risk": ("priors", "losses", "probe", "roc", "reject-loss", "details"),
    "fit": ("priors", "details", "resample"),
    "versus": ("details", "resample", "sigmoids"),
    "mean": ("arrivals",),
}
_STEP_KEYS = (
    "id title text stage scene names handles slots facts hide boundary "
    "compare callouts predict derive sweep challenge claims"
)


class Library(NamedTuple):
    """The lessons in order, and what is wrong with each file that was left out."""

    lessons: tuple[Lesson, ...]
    faults: tuple[Message, ...]


def read_library(folders: Iterable[Path] = FOLDERS) -> Library:
    """Every lesson in the folders. A file in a later folder replaces one of the same name."""
    paths = {path.name: path for folder in folders for path in folder.glob("[!.]*.toml")}
    lessons: dict[str, Lesson] = {}
    faults = []
    for name in sorted(paths, key=_by_leading_number):
        try:
            with errors_at(Message("The lesson file {name} was left out", name=name)):
                lesson = read_lesson(re.sub(r"^\d+-", "", paths[name].stem), _read_file(paths[name]))
                if lesson.id in lessons:
                    raise InputError("Another file is also the lesson {id}. Rename one.", id=quote(lesson.id))
            lessons[lesson.id] = lesson
        except InputError as error:
            faults.append(error.message)
    return Library(tuple(lessons.values()), tuple(faults))


def bundled_lesson_texts() -> list[tuple[str, Message]]:
    """Each text of the lessons that come with the app, after its lesson's id, for translators."""
    return [
        (lesson.id, text) for lesson in read_library(FOLDERS[:1]).lessons for text in lesson_texts(lesson)
    ]


def _by_leading_number(name: str) -> tuple[float, str]:
    number = re.match(r"\d+", name)
    return float(number[0] if number else "inf"), name


def _read_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError):
        raise InputError("It could not be read. Save it as UTF-8 text.") from None


@lru_cache(maxsize=64)
def read_lesson(lesson_id: str, text: str) -> Lesson:
    try:
        table = TomlTable(tomllib.loads(text), "title stage scene names step")
    except tomllib.TOMLDecodeError as error:
        raise InputError(
            "It is not valid TOML. {cause}. LaTeX needs single quotes.", cause=str(error)
        ) from None
    steps: dict[str, LessonStep] = {}
    for number, values in enumerate(table.list_of("step", dict), 1):
        place = Message("Step {number}", number=number)
        if "id" in values:
            place = Message("Step {number}, {id}", number=number, id=quote(str(values["id"])))
        with errors_at(place):
            step = _read_step(TomlTable(values, _STEP_KEYS), table)
            if step.id in steps:
                raise InputError("An earlier step has this id. Give each its own.")
        steps[step.id] = step
    if not steps:
        raise InputError("It has no steps. Add a [[step]].")
    return Lesson(lesson_id, table.text("title"), tuple(steps.values()))


def _read_step(table: TomlTable, lesson: TomlTable) -> LessonStep:
    if not re.fullmatch(r"[\w-]+", table.get("id", str)):
        raise InputError("“id” goes into links, so use only letters, digits and hyphens.")
    stage, stages = table.get("stage", str, lesson.get("stage", str, "scene")), tuple(_SLOTS_BY_STAGE)
    if stage not in stages:
        raise InputError(
            "“stage” cannot be {stage}. Use one of: {stages}.", stage=quote(stage), stages=stages
        )
    with errors_at(Message("In “{key}”", key="scene")):
        scene = {**lesson.query("scene"), **table.query("scene")}
        demo = Demo(stage, scene)
        if stage == "risk" and demo.dimension == 3:
            raise InputError("Three features need the stage “scene”.")
    classes, hidden = frozenset(range(demo.class_count)), {n - 1 for n in table.list_of("hide", int)}
    if not hidden <= classes:
        raise InputError("“hide” must list classes from 1 to {last}.", last=demo.class_count)

    def optional(key: str, read: Callable[[object], T]) -> T | None:
        with errors_at(Message("In “{key}”", key=key)):
            return read(table.values[key]) if key in table.values else None

    def each(key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        with errors_at(Message("In “{key}”", key=key)):
            return tuple(map(read, table.list_of(key, dict)))

    return LessonStep(
        id=table.get("id", str),
        title=table.text("title"),
        text=table.text("text"),
        stage=stage,
        scene=scene,
        names=_read_names(table if "names" in table.values else lesson, demo),
        handles=_read_handles(table, demo),
        slots=table.some_of("slots", _SLOTS_BY_STAGE[stage]),
        facts=table.some_of("facts", FACTS),
        shown_classes=classes - hidden,
        shows_boundary=table.get("boundary", bool, "hide" not in table.values),
        comparison=optional("compare", lambda values: _read_comparison(values, demo)),
        callouts=each("callouts", lambda values: _read_callout(values, demo)),
        prediction=optional("predict", _read_prediction),
        derivation=each("derive", _read_derivation_line),
        sweep=optional("sweep", lambda values: _read_sweep(values, demo)),
        challenge=optional("challenge", lambda values: _read_challenge(values, demo)),
        claims=each("claims", lambda values: read_claim(values, demo)),
    )


def _read_names(table: TomlTable, demo: Demo) -> tuple[Message, ...]:
    names = table.list_of("names", str)
    has_scene = demo.stage in ("scene", "risk")
    if names and not (has_scene and len(set(names)) == len(names) == demo.class_count):
        raise InputError("“names” needs the stage “scene” or “risk”, and a different name for each class.")
    return tuple(map(Message, names))


def _read_handles(table: TomlTable, demo: Demo) -> tuple[str, ...]:
    """The handles by the stage's names for them. The file counts classes from 1, and the stage from 0."""
    if demo.dimension == 3 and "handles" in table.values:
        raise InputError("Nothing can be dragged with three features. Leave “handles” out.")
    names = {}
    if demo.stage != "versus":
        names = {"mean": "mean", "shape": "shape"}
        names |= {f"{kind}-{k + 1}": f"{kind}-{k}" for kind in names for k in range(demo.class_count)}
    if demo.stage != "mean":
        names |= {"point": "point"} if demo.has_data else {"probe": "probe"}
    return tuple(names[word] for word in table.some_of("handles", names))


def _read_prediction(values: object) -> parts.Prediction:
    table = TomlTable(values, "question choices answer explanation follow_up keep_boundary")
    choices, answer = tuple(map(Message, table.list_of("choices", str))), table.get("answer", int)
    if len(choices) < 2 or not 1 <= answer <= len(choices):
        raise InputError("Give two or more “choices”, and as “answer” the right one's number, from 1.")
    keep_boundary = table.get("keep_boundary", bool, False)
    question, explanation = table.text("question"), table.text("explanation")
    follow_up = table.text("follow_up") if table.get("follow_up", str, "") else None
    return parts.Prediction(question, choices, answer, explanation, keep_boundary, follow_up)


def _read_derivation_line(values: object) -> parts.DerivationLine:
    table = TomlTable(values, "why math")
    return parts.DerivationLine(table.text("why"), Message(" ".join(table.text("math").split())))


def _check_plane(demo: Demo) -> None:
    if demo.dimension != 2:
        raise InputError("This needs a scene of two features.")


def _read_callout(values: object, demo: Demo) -> parts.Callout:
    _check_plane(demo)
    table = TomlTable(values, "label at radius")
    at, radius = table.get("at", list), table.number("radius") or 0
    if len(at) != 2 or not all(map(is_number, at)) or radius <= 0:
        raise InputError("Give a point as “at”, such as [1, 0.5], and a “radius” above 0.")
    return parts.Callout(table.text("label"), tuple(at), radius)


def _read_comparison(values: object, demo: Demo) -> parts.Comparison:
    if demo.dimension == 3:
        raise InputError("This needs a scene of one or two features.")
    table = TomlTable(values, "label with")
    label, changes = Message(table.get("label", str)), table.query("with", required=True)
    _ = demo.changed(changes).model  # Changes that leave no model are refused now, not during the lesson.
    return parts.Comparison(label, changes)


def _read_sweep(values: object, demo: Demo) -> Sweep:
    _check_plane(demo)
    table = TomlTable(values, "label stops")
    links = table.list_of("stops", str)
    if demo.stage != "scene" or not links:
        raise InputError("A sweep needs the stage “scene”, and one or more “stops”.")
    scenes = [demo.scene, *(demo.changed(read_query(link)).scene for link in links)]
    stops = [[[*c.mean, *c.cov, c.prior] for c in scene.classes] for scene in scenes]
    return Sweep(Message(table.get("label", str)), stops)


def _read_challenge(values: object, demo: Demo) -> parts.Challenge:
    table = TomlTable(values, "task hint goal solution")
    goal = tuple(read_claim(claim, demo) for claim in table.list_of("goal", dict))
    if not goal:
        raise InputError("“goal” needs at least one claim.")
    solution = table.query("solution", required=True)
    demo.changed(solution)  # This refuses a solution that does not fit the step.
    return parts.Challenge(table.text("task"), table.text("hint"), goal, solution)
