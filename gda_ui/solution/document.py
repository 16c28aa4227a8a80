"""Solutions as LaTeX documents."""

from collections.abc import Iterable, Sequence

from gda_ui.scene.scene import Scene
from gda_ui.solution.content import Formula, Line, SolutionStep
from gda_ui.solution.escaping import GLYPHS, escaped
from gda_ui.solution.steps import solution_steps

_LATIN = "% Compile with pdflatex, xelatex or lualatex.\n"
_BEYOND_LATIN = (
    "% Compile with xelatex or lualatex, as a class's name has letters beyond ASCII.\n"
    "% pdflatex also works: it prints accented Latin letters, and code points for the rest.\n"
)
_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage[a4paper,margin=22mm]{geometry}
\usepackage{amsmath,iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage[utf8]{inputenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\else
  \usepackage{fontspec}
\fi
\setlength{\parindent}{0pt}
\setlength{\parskip}{5pt}
% Unlike a display, this breaks a long formula between its terms.
\newcommand{\formula}[1]{{\raggedright\leftskip=1.5em\hangindent=1.5em
  \lineskiplimit=6pt\lineskip=6pt$\displaystyle #1$\par}}
"""


def solution_document(scene: Scene) -> str:
    """The scene's worked solution, as a complete document."""
    return document("Worked solution", steps_source(solution_steps(scene)))


def document(title: str, body: str) -> str:
    """A complete document, which says at its top how to compile it."""
    head = _BEYOND_LATIN + _PREAMBLE + GLYPHS if r"\glyphs" in body else _LATIN + _PREAMBLE
    return f"{head}\n\\begin{{document}}\n{{\\LARGE\\bfseries {title}\\par}}\n\n{body}\n\\end{{document}}\n"


def steps_source(steps: Sequence[SolutionStep]) -> str:
    """The steps under numbered headings."""
    return "\n".join(
        f"\\subsubsection*{{{number}. {step.title}}}\n{lines_source(step.paragraphs)}"
        for number, step in enumerate(steps, 1)
    )


def lines_source(lines: Iterable[Line]) -> str:
    """A paragraph for each line."""
    return "\n".join(f"{_paragraph(line)}\n" for line in lines)


def _paragraph(line: Line) -> str:
    if isinstance(line, Formula):
        return rf"\formula{{{line.latex}}}"
    text = f"{line.text} ``{escaped(line.name)}''." if line.name else line.text
    # A sentence that leads into a formula stays on its page.
    return text if text.endswith(".") else text + r"\par\nopagebreak"
