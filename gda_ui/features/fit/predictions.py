"""A fit's predictions and posteriors as a CSV file."""

import csv
import io
import re

import numpy as np

import gda
from gda_ui.data.scatter_plot import Plane

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# Where a cell could start with a formula: some spreadsheets split at semicolons or tabs instead of commas.
_FORMULA = re.compile(r'(?<![^;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])|^(?=[\t\r])')


def spreadsheet_text(text: str) -> str:
    """The text, marked so that a spreadsheet does not run it as a formula."""
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub("'", text)


def predictions_csv(plane: Plane, model: gda.Model) -> bytes:
    """A line for each row: its number in the source, its features, class, decision and posteriors."""
    dataset = plane.dataset
    names = [spreadsheet_text(name) for name in dataset.class_names]
    rows = np.arange(1, len(plane.features) + 1) if dataset.rows is None else dataset.rows
    decisions, posteriors = model.predict_indices(plane.features), model.predict_proba(plane.features)
    text = io.StringIO()
    writer = csv.writer(text)
    features = map(spreadsheet_text, plane.feature_names)
    writer.writerow(
        [
            "row",
            *features,
            "class",
            "predicted",
            *(spreadsheet_text(f"P({name})") for name in dataset.class_names),
        ]
    )
    writer.writerows(
        (row, *x.tolist(), names[k], names[decided], *p.tolist())
        for row, x, k, decided, p in zip(
            rows, plane.features, dataset.classes, decisions, posteriors, strict=True
        )
    )
    # Excel reads UTF-8 only when the file starts with its mark.
    return text.getvalue().encode("utf-8-sig", errors="replace")
