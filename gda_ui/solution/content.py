"""What a solution is made of. The screen and the LaTeX document show the same steps."""

from typing import NamedTuple, TypeAlias


class Words(NamedTuple):
    """A sentence with $mathematics$ that Markdown and LaTeX read alike, then perhaps a class's name."""

    text: str
    name: str = ""  # the user's text, which each medium escapes


class Formula(NamedTuple):
    """Statements in LaTeX that share a line if there is room."""

    parts: tuple[str, ...]

    @property
    def latex(self) -> str:
        """The statements, with a place to break after each. Braces keep a short one whole."""
        short = 80 if len(self.parts) > 1 else 0
        return r",\quad\allowbreak ".join(f"{{{part}}}" if len(part) < short else part for part in self.parts)


Line: TypeAlias = Words | Formula


class SolutionStep(NamedTuple):
    """A heading and its lines."""

    title: str
    paragraphs: list[Line]
