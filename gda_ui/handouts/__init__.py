"""Questions as files for a teacher: sheets, answer keys and a Moodle question bank.

- `sheet`: one student's questions.
- `student_list`: the student numbers in a pasted list.
- `paragraphs`: sentences and formulas as HTML.
- `printing`: sheets and keys that a browser prints, with the files in `page/` and `katex/`.
- `latex`, `key_table`: the same as LaTeX, and the key as CSV.
- `moodle`, `moodle_fields`: Moodle XML, and each part of a question as fields that Moodle can mark.
"""

from gda_ui.handouts.key_table import key_csv
from gda_ui.handouts.latex import key_latex, sheets_latex
from gda_ui.handouts.moodle import moodle_xml
from gda_ui.handouts.printing import key_page, sheets_page
from gda_ui.handouts.sheet import Sheet
from gda_ui.handouts.student_list import listed_numbers

__all__ = [
    "Sheet", "key_csv", "key_latex", "key_page", "listed_numbers", "moodle_xml", "sheets_latex",
    "sheets_page",
]  # fmt: skip
