"""What a round's answers come to: the count of each choice, or the exact error of each boundary."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

import gda
from gda.caching import cached_property
from gda.decision import line_classifier, single_threshold
from gda_ui.rooms.questions import Answer, Question
from gda_ui.rooms.store import Round
from gda_ui.text import as_csv, tr, translate, write_number


class ErrorSpread(NamedTuple):
    least: float
    lower_quartile: float
    median: float
    upper_quartile: float
    most: float


@dataclass(frozen=True)
class Results:
    question: Question
    answers: tuple[Answer, ...]

    @property
    def counts(self) -> tuple[int, ...]:
        """How many gave each of the question's choices."""
        return tuple(self.answers.count(k) for k in range(len(self.question.choices)))

    @property
    def right_count(self) -> int:
        return sum(self.answers.count(k) for k in self.question.right_choices)

    @cached_property
    def errors(self) -> tuple[float, ...]:
        """The error of each placed boundary, in the order of the answers."""
        return tuple(answer_error(self.question, answer) for answer in self.answers)

    @property
    def bayes_error(self) -> float:
        return gda.error_rate(self.question.model)

    @property
    def spread(self) -> ErrorSpread | None:
        """None if nobody answered."""
        if not self.answers:
            return None
        return ErrorSpread(*np.quantile(self.errors, [0, 0.25, 0.5, 0.75, 1]).tolist())


def answer_error(question: Question, answer: Answer) -> float:
    """The exact error of a threshold or a line, with the same rules as in Beat Bayes."""
    if isinstance(answer, tuple):
        return gda.error_rate(line_classifier(*answer, question.model), question.model)
    return single_threshold(question.model, answer).error


def results_csv(rounds: Iterable[tuple[Round, tuple[Answer, ...]]]) -> bytes:
    """A row for each choice, and for each different boundary, in the present language."""
    head = [tr("Question number"), tr("Round"), tr("Question"), tr("Answer"), tr("Count")]
    head += [tr("Right answer"), tr("Error"), tr("Bayes error")]
    lines, question_number = [], 0
    for asked, answers in rounds:
        question_number += asked.attempt == 1
        start = (question_number, asked.attempt, " ".join(translate(asked.question.text).split()))
        lines += [(*start, *cells) for cells in _answer_rows(Results(asked.question, answers))]
    return as_csv(head, lines)


def _answer_rows(results: Results) -> Iterator[tuple[str | float, ...]]:
    question = results.question
    if question.kind != "boundary":
        right = question.right_choices
        for k, (choice, count) in enumerate(zip(question.choices, results.counts, strict=True)):
            yield translate(choice), count, int(k in right), "", ""
        return
    bayes_error = results.bayes_error
    errors = dict(zip(results.answers, results.errors, strict=True))
    for answer in sorted(errors, key=errors.__getitem__):
        yield _boundary_cell(answer), results.answers.count(answer), "", errors[answer], bayes_error
    if not errors:
        yield "", 0, "", "", bayes_error


def _boundary_cell(answer: Answer) -> str | float:
    if isinstance(answer, tuple):
        return " ".join(f"({write_number(x)}, {write_number(y)})" for x, y in answer)
    return answer
