"""Sentences, formulas and steps as HTML. The printed page and Moodle mark mathematics differently."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from gda_ui.solution import NAME_PLACEHOLDER, Formula, Paragraph, SolutionStep
from gda_ui.text import translate

_MATHEMATICS = re.compile(r"\$(.+?)\$")


@dataclass(frozen=True)
class HtmlWriter:
    mathematics: Callable[[str], str]  # from LaTeX to HTML
    escape_name: Callable[[str], str] = escape

    def text(self, text: str) -> str:
        """One of the app's own texts, with $mathematics$."""
        pieces = _MATHEMATICS.split(translate(text))
        return "".join(
            self.mathematics(piece) if k % 2 else escape(piece, quote=False) for k, piece in enumerate(pieces)
        )

    def inline(self, paragraph: Paragraph) -> str:
        if isinstance(paragraph, Formula):
            # Each statement is typeset alone, so that a line can break between them.
            return ",&emsp; ".join(
                self.mathematics(rf"\displaystyle {text}") for text in paragraph.statements
            )
        return self.text(paragraph.text).replace(NAME_PLACEHOLDER, self.escape_name(paragraph.class_name))

    def paragraphs(self, paragraphs: Iterable[Paragraph]) -> str:
        return "".join(
            f'<p class="{"formula" if isinstance(p, Formula) else "sentence"}">{self.inline(p)}</p>\n'
            for p in paragraphs
        )

    def steps(self, steps: Iterable[SolutionStep]) -> str:
        return "".join(
            f"<h4>{number}. {self.text(step.title)}</h4>\n{self.paragraphs(step.paragraphs)}"
            for number, step in enumerate(steps, 1)
        )
