"""What a solution is made of. The page and the LaTeX document show the same steps."""

from typing import NamedTuple, TypeAlias

# Stands for a class's name in a sentence, because Markdown and LaTeX need the name escaped differently.
NAME_PLACEHOLDER = "\N{OBJECT REPLACEMENT CHARACTER}"

_SHORT_STATEMENT = 80  # characters of LaTeX


class Sentence(NamedTuple):
    """Translated text with $mathematics$, written so that Markdown and LaTeX read it alike."""

    text: str
    class_name: str = ""  # the user's text, which replaces NAME_PLACEHOLDER


class Formula(NamedTuple):
    """Statements in LaTeX that share a line if there is room."""

    statements: tuple[str, ...]

    @property
    def latex(self) -> str:
        """The statements, with a line break allowed after each. Braces keep a short one on one line."""
        if len(self.statements) == 1:
            return self.statements[0]
        grouped = (f"{{{text}}}" if len(text) < _SHORT_STATEMENT else text for text in self.statements)
        return r",\quad\allowbreak ".join(grouped)


Paragraph: TypeAlias = Sentence | Formula


class SolutionStep(NamedTuple):
    """A heading and the paragraphs under it."""

    title: str
    paragraphs: list[Paragraph]
