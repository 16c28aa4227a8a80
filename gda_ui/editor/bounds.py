"""The Bayes error of two classes beside its upper bounds, as HTML."""

from html import escape

import gda
from gda_ui.text import format_percent, html_table, tr


def bounds_table(pair: gda.Model, subject: str) -> str:
    head = "", tr("Bayes<br>error"), tr("≤ Chernoff<br>bound"), tr("≤ Bhattacharyya<br>bound")
    errors = gda.error_rate(pair), gda.chernoff_bound(pair), gda.bhattacharyya_bound(pair)
    return html_table(head, [(subject, *(escape(format_percent(error)) for error in errors))])
