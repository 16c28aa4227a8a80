"""A fit's predictions and posteriors as a CSV file."""

import csv
import io
import re

import numpy as np

import gda
from gda_ui.data import TrainingSet
from gda_ui.text import tr, translate

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# Where a cell could start with a formula: some spreadsheets split at semicolons or tabs instead of commas.
_FORMULA = re.compile(r'(?<![^;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])')


def spreadsheet_text(text: str) -> str:
    """The text, marked so that a spreadsheet does not run it as a formula."""
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub("'", text)


def predictions_csv(training: TrainingSet, model: gda.Model) -> bytes:
    """A line for each row: its number in the source, its features, class, decision and posteriors."""
    X, dataset = training.features, training.dataset
    names = [translate(name) for name in dataset.class_names]
    head = [tr("row"), *map(translate, training.feature_names), tr("class"), tr("predicted")]
    head += [f"P({name})" for name in names]
    labels = [spreadsheet_text(name) for name in names]
    numbers = np.arange(1, len(X) + 1) if dataset.row_numbers is None else dataset.row_numbers
    rows = zip(numbers, X, dataset.classes, model.predict_indices(X), model.predict_proba(X), strict=True)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(spreadsheet_text, head))
    for number, x, actual, decided, posteriors in rows:
        writer.writerow((number, *x.tolist(), labels[actual], labels[decided], *posteriors.tolist()))
    # Excel reads UTF-8 only when the file starts with a byte order mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")
