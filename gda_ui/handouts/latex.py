"""Sheets and keys as LaTeX documents."""

from collections.abc import Iterable

from gda_ui.handouts.sheet import Sheet, key_title, question_heading, tolerance_note
from gda_ui.questions import ChoicePart, Part, Question
from gda_ui.solution import escape_latex, latex_document, paragraphs_latex, steps_latex
from gda_ui.text import tr, translate

_BOX = r"\framebox[0.8em]{\rule{0pt}{0.2em}}"


def sheets_latex(title: str, sheets: Iterable[Sheet]) -> str:
    """Each sheet starts on a new page, under the title."""
    pages = []
    for sheet in sheets:
        name = rf"{tr('Your name')} \rule{{5cm}}{{0.4pt}}"
        header = rf"\textbf{{{escape_latex(sheet.heading)}}}\hfill {name}\par\bigskip"
        questions = (_question(k, question) for k, question in enumerate(sheet.questions, 1))
        pages.append("\n".join([header, *questions]))
    new_page = f"\n\\clearpage\\setcounter{{page}}{{1}}\n{{\\LARGE\\bfseries {escape_latex(title)}\\par}}\n\n"
    return latex_document(escape_latex(title), new_page.join(pages))


def key_latex(title: str, sheets: Iterable[Sheet], *, worked: bool = False) -> str:
    """The answers of each sheet. With the worked solutions, each starts on a new page."""
    sections = []
    for sheet in sheets:
        section = [rf"\section*{{{escape_latex(sheet.heading)}}}"]
        for k, question in enumerate(sheet.questions, 1):
            section.append(rf"\subsection*{{{question_heading(k)}}}")
            if worked:
                section += [paragraphs_latex(question.statement()), steps_latex(question.solution())]
            else:
                section += map(_answer, question.parts())
        sections.append("\n".join(section))
    return latex_document(
        escape_latex(key_title(title)), ("\n\\clearpage\n" if worked else "\n").join(sections)
    )


def _question(number: int, question: Question) -> str:
    heading = rf"\subsection*{{{question_heading(number)}}}"
    content = "\n".join([heading, paragraphs_latex(question.statement()), *map(_blank, question.parts())])
    return f"\\begin{{minipage}}{{\\linewidth}}\\parskip=4pt\n{content}\n\\end{{minipage}}\\par\\bigskip\n"


def _blank(part: Part) -> str:
    if isinstance(part, ChoicePart):
        options = r"\quad ".join(rf"\mbox{{{_BOX} {translate(text)}}}" for text in part.options.values())
        return rf"\medskip{{\raggedright {translate(part.label)}\quad {options}\par}}"
    return rf"\medskip {translate(part.label)}\quad\hrulefill\ {tolerance_note(part)}\null\par"


def _answer(part: Part) -> str:
    label = rf"{translate(part.label)} {tolerance_note(part)}\par\nopagebreak"
    return f"{label}\n{paragraphs_latex(part.answer())}"
