"""What every question offers."""

from typing import Protocol

from gda_ui.questions.parts import Part
from gda_ui.scene import Scene
from gda_ui.solution import Paragraph, SolutionStep


class Question(Protocol):
    """An immutable value that holds only numbers. Its methods give texts in the present language."""

    @property
    def scene(self) -> Scene | None:
        """The classes, if there are any to draw."""

    def statement(self) -> list[Paragraph]:
        """The given numbers and the task."""

    def parts(self) -> list[Part]:
        """What is to be answered, in order."""

    def solution(self) -> list[SolutionStep]:
        """The working, without the statement. The last step is the answer."""
