"""A teacher's homework: its link, and each student's variant of it."""

import hashlib
from dataclasses import dataclass
from itertools import count

from gda import InputError
from gda_ui.features.exercises.exercise import BOUNDARY, CASES, Exercise, read_exercise
from gda_ui.features.exercises.student_numbers import significant_characters
from gda_ui.limits import MAX_HOMEWORK_QUESTIONS, MAX_QUESTIONS_OF_A_KIND, MAX_SEED, MAX_TITLE_LENGTH
from gda_ui.links import ExerciseKeys, HomeworkKeys, Query, join_query, split_query
from gda_ui.questions import KINDS, Question
from gda_ui.text import quote


@dataclass(frozen=True)
class Homework:
    """So many seeded questions of each kind, then the questions about the teacher's own scenes.

    The title and the rule for solutions do not change the questions. So a teacher can release the
    solutions later, with a second link.
    """

    counts: tuple[tuple[str, int], ...] = ()  # (id of a kind, count)
    seed: int = ExerciseKeys.seed.default
    cases: tuple[int, ...] = CASES  # The questions of the kind BOUNDARY take these in turn.
    scenes: tuple[Exercise, ...] = ()  # These are the same for every student.
    title: str = ""  # the teacher's text
    solutions: str = HomeworkKeys.solutions.default  # "now", "tries" or "never"
    tries: int = HomeworkKeys.tries.default

    def __post_init__(self) -> None:
        kinds = [kind for kind, _ in self.counts]
        for kind, number in self.counts:
            if kind not in KINDS:
                raise InputError(
                    "“{key}” cannot be {word}. Use one of: {words}.",
                    key=HomeworkKeys.counts.name,
                    word=quote(kind),
                    words=tuple(KINDS),
                )
            if kinds.count(kind) > 1 or not 1 <= number <= MAX_QUESTIONS_OF_A_KIND:
                raise InputError(
                    "Ask for “{kind}” once, with 1 to {limit} questions.",
                    kind=kind,
                    limit=MAX_QUESTIONS_OF_A_KIND,
                )
        if not 1 <= self.question_count <= MAX_HOMEWORK_QUESTIONS:
            raise InputError(
                "Homework needs 1 to {limit} questions, and this has {count}. Change the counts.",
                limit=MAX_HOMEWORK_QUESTIONS,
                count=self.question_count,
            )
        if not self.cases:
            raise InputError("Choose at least one case for the equation of the boundary.")
        if len(self.title) > MAX_TITLE_LENGTH:
            raise InputError("A title has at most {limit} characters. Shorten it.", limit=MAX_TITLE_LENGTH)

    @property
    def question_count(self) -> int:
        return sum(number for _, number in self.counts) + len(self.scenes)

    @property
    def tries_needed(self) -> int | None:
        """How many wrong answers come before a solution may show. None if it never does."""
        return {"now": 0, "tries": self.tries, "never": None}[self.solutions]

    def variant_id(self, student_number: str) -> str:
        """A hash that stands for this student's questions. Links are released, so it must never change."""
        counts = ";".join(f"{kind},{number}" for kind, number in sorted(self.counts))
        return _hash(f"{counts}/{self.seed}/{significant_characters(student_number)}")

    def exercises_for(self, student_number: str) -> list[Exercise]:
        """This student's variant, in which no question comes twice."""
        variant = self.variant_id(student_number)
        exercises: list[Exercise] = []
        for kind, number in self.counts:
            seeds = (int(_hash(f"{variant}/{kind}/{n}"), 16) % (MAX_SEED + 1) for n in count())
            for place in range(number):
                case = self.cases[place % len(self.cases)] if kind == BOUNDARY else CASES[0]
                taken = [exercise.question for exercise in exercises]
                candidates = (Exercise(case, seed, kind) for seed in seeds)
                exercises.append(next(new for new in candidates if new.question not in taken))
        return [*exercises, *self.scenes]

    def questions_for(self, student_number: str) -> list[Question]:
        return [exercise.question for exercise in self.exercises_for(student_number)]

    def query(self) -> Query:
        # The rule for solutions comes early, so that a link that was cut short does not show them.
        return (
            HomeworkKeys.solutions.write(self.solutions)
            | (HomeworkKeys.tries.write(self.tries) if self.solutions == "tries" else {})
            | ExerciseKeys.seed.write(self.seed)
            | HomeworkKeys.cases.write(tuple(map(str, self.cases)))
            | HomeworkKeys.counts.write(self.counts)
            | HomeworkKeys.scenes.write(tuple(join_query(exercise.query()) for exercise in self.scenes))
            | HomeworkKeys.title.write(self.title)
        )


def read_homework(query: Query) -> Homework | None:
    """The homework in a link, or None if the link is for a single exercise."""
    counts, scenes = HomeworkKeys.counts.read(query), HomeworkKeys.scenes.read(query)
    if not counts and not scenes:
        return None
    return Homework(
        counts=counts,
        seed=ExerciseKeys.seed.read(query),
        cases=tuple(map(int, HomeworkKeys.cases.read(query))),
        scenes=tuple(map(_read_scene_exercise, scenes)),
        title=clean_title(HomeworkKeys.title.read(query)),
        solutions=HomeworkKeys.solutions.read(query),
        tries=HomeworkKeys.tries.read(query),
    )


def clean_title(text: str) -> str:
    """A typed title on one line, without hidden characters."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _read_scene_exercise(text: str) -> Exercise:
    exercise = read_exercise(split_query(text))
    if not exercise.own_scene:
        raise InputError("A “scene” lacks its kind or its classes. Ask your teacher for the whole link.")
    return exercise


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
