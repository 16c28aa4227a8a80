"""Write a solution as a LaTeX document."""

from collections.abc import Sequence
from itertools import zip_longest

from gda_ui.scene import Scene
from gda_ui.solution.content import NAME_PLACEHOLDER, Formula, Paragraph, SolutionStep
from gda_ui.solution.escaping import GLYPHS_MACRO, escape_latex
from gda_ui.solution.steps import solution_steps
from gda_ui.text import tr

_PREAMBLE = r"""\usepackage[a4paper,margin=22mm]{geometry}
\usepackage{amsmath,iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage[utf8]{inputenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\else
  \usepackage{fontspec}
\fi
\pagestyle{plain}
\setlength{\parindent}{0pt}
\setlength{\parskip}{5pt}
% Unlike a display, this breaks a long formula between its terms.
% A class with wide line spacing would stretch the matrices.
\newcommand{\formula}[1]{{\linespread{1}\selectfont\raggedright\leftskip=1.5em\hangindent=1.5em
  \lineskiplimit=6pt\lineskip=6pt$\displaystyle #1$\par}}
"""


def solution_document(scene: Scene, *, losses: bool = False) -> str:
    """The scene's worked solution, as a complete document."""
    return steps_document(solution_steps(scene, losses=losses))


def steps_document(steps: Sequence[SolutionStep]) -> str:
    """A worked solution, as a complete document."""
    return latex_document(tr("Worked solution"), steps_latex(steps))


def latex_document(title: str, body: str) -> str:
    """A complete document with this title and body."""
    preamble = _preamble(needs_glyphs=r"\glyphs" in body)
    heading = rf"{{\LARGE\bfseries {title}\par}}"
    return f"{preamble}\n\\begin{{document}}\n{heading}\n\n{body}\n\\end{{document}}\n"


def _preamble(*, needs_glyphs: bool) -> str:
    """The preamble of every exported document. It starts with a comment on how to compile it."""
    # Translators: the first line of a LaTeX document. Choose a class that can typeset your language.
    document_class = tr(r"\documentclass[11pt]{article}")
    if not needs_glyphs:
        # Translators: name only the programs that can compile your document class.
        advice = tr("Compile with pdflatex, xelatex or lualatex.")
        return f"{_comment(advice)}{document_class}\n{_PREAMBLE}"
    # Translators: name only the programs that can compile your document class.
    advice = tr(
        "Compile with xelatex or lualatex, because a class's name has letters beyond ASCII.\n"
        "pdflatex also works: it prints accented Latin letters, and code points for the rest.\n"
        "If a name shows as code points, add a fallback font that has its script."
    )
    return f"{_comment(advice)}{document_class}\n{_PREAMBLE}{GLYPHS_MACRO}"


def _comment(text: str) -> str:
    return "".join(f"% {line}\n" for line in text.splitlines())


def steps_latex(steps: Sequence[SolutionStep]) -> str:
    """The steps under numbered headings."""
    return "\n".join(
        f"\\subsubsection*{{{number}. {step.title}}}\n{paragraphs_latex(step.paragraphs)}"
        for number, step in enumerate(steps, 1)
    )


def paragraphs_latex(paragraphs: Sequence[Paragraph]) -> str:
    """Sentences and formulas. A sentence stays on the same page as the formula that follows it."""
    sources = []
    for paragraph, following in zip_longest(paragraphs, paragraphs[1:]):
        if isinstance(paragraph, Formula):
            sources.append(rf"\formula{{{paragraph.latex}}}")
        else:
            text = paragraph.text.replace(NAME_PLACEHOLDER, escape_latex(paragraph.class_name))
            sources.append(text + r"\par\nopagebreak" if isinstance(following, Formula) else text)
    return "\n\n".join(sources) + "\n"
