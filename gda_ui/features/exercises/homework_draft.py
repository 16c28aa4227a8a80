"""The choices in the teacher's dialog, which need not yet make valid homework."""

from dataclasses import dataclass, field

from gda import InputError
from gda_ui.features.exercises.exercise import BOUNDARY, CASES, Exercise
from gda_ui.features.exercises.homework import Homework, clean_title, read_homework
from gda_ui.limits import MAX_SEED
from gda_ui.links import ExerciseKeys, HomeworkKeys, split_query
from gda_ui.questions import KINDS


@dataclass
class HomeworkDraft:
    """The fields are those of `Homework`, except that a count may be 0."""

    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(KINDS, 0))
    seed: int = ExerciseKeys.seed.default
    cases: tuple[int, ...] = CASES
    scenes: list[Exercise] = field(default_factory=list)
    title: str = ""
    solutions: str = HomeworkKeys.solutions.default
    tries: int = HomeworkKeys.tries.default

    def start_from(self, exercise: Exercise) -> None:
        """Add the open question if it is about a scene. Otherwise give an empty draft three of its kind."""
        if exercise.own_scene:
            if exercise not in self.scenes:
                self.scenes.append(exercise)
        elif not self.scenes and not any(self.counts.values()):
            self.counts[exercise.kind] = len(CASES)

    def draw_again(self) -> None:
        self.seed = (self.seed + 1) % (MAX_SEED + 1)

    def homework(self) -> Homework:
        """The homework, or InputError."""
        return Homework(
            counts=tuple((kind, count) for kind, count in self.counts.items() if count),
            seed=self.seed,
            cases=self.cases if self.counts.get(BOUNDARY) else CASES,
            scenes=tuple(self.scenes),
            title=clean_title(self.title),
            solutions=self.solutions,
            tries=self.tries,
        )


def draft_from_link(link: str) -> HomeworkDraft:
    """The choices that made a pasted link, or InputError."""
    # A mail program may have broken the link into lines.
    query = "".join(link.split()).partition("#")[0].rpartition("?")[2]
    homework = read_homework(split_query(query))
    if not homework:
        raise InputError("That is not a link to homework. Paste the whole link that you sent to the class.")
    return HomeworkDraft(
        dict(homework.counts),
        homework.seed,
        homework.cases,
        list(homework.scenes),
        homework.title,
        homework.solutions,
        homework.tries,
    )
