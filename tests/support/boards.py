"""Work a board without a browser, and awkward data to put on it."""

import json
import re
from contextlib import contextmanager
from dataclasses import replace
from html import unescape
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import numpy as np

from gda_ui.data.dataset import Dataset
from gda_ui.data.session import DataSession
from gda_ui.features.fit.predict.controls import all_predictions
from gda_ui.links.query import join_query
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.history import History
from gda_ui.stage.channel import Channel
from gda_ui.stage.marks import LargeData, Points
from gda_ui.text import ENGLISH, set_language
from gda_ui.text.spreadsheets import as_csv

_BROKEN = re.compile(r"\b(nan|NaN|inf|None)\b|<u>")
NAMES = ("<u>", "$x_1$", "=1+1", *"defghijkl")


def words(html):
    """The text of some HTML, in which no number is broken and no name has become a tag."""
    assert not _BROKEN.search(html), html
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Visit:
    """A board behind a channel."""

    def __init__(self, board, link=None):
        self.board, self.channel = board, Channel()
        if link is not None:
            self.channel.open_link(board, link)

    @property
    def link(self):
        return join_query(self.board.query())

    @property
    def notice(self):
        return self.channel.notice_for(self.board)

    def picture(self):
        """The board's picture, which the channel must be able to send."""
        hash(self.board.rerun_key())
        self.channel.reply(self.board, "")
        picture = self.board.picture(self.channel.aspect, at_rest=self.channel.at_rest)
        words(" ".join(picture.readouts.values()))
        return picture

    def text(self):
        """All the readouts as one text."""
        hash(self.board.rerun_key())
        return words(" ".join(json.loads(self.channel.reply(self.board, ""))["picture"]["readouts"].values()))

    def send(self, edit):
        """Send one edit as the browser does, and give its refusal or an empty text."""
        number = self.channel.acknowledged + 1
        sent = {"seq": number, "type": type(edit).__name__, **vars(edit)}
        message = {"session": self.channel.session, "board": self.board.name, "edits": [sent]}
        self.channel.receive(self.board, message)
        return json.loads(self.channel.reply(self.board, ""))["refusals"].get(str(number), "")


def predictions_csv(board):
    """The CSV file that a Fit board offers for all its rows."""
    predictions = all_predictions(board)
    return as_csv(predictions.head(), predictions.lines())


def point_rows(visit):
    """The data points on the stage, with their classes."""
    [points] = visit.picture().marks_of(Points)
    return points.rows.make()


def contents(visit):
    """The picture, with its large data in place of their versions, so that two visits can be compared."""
    picture = visit.picture()
    marks = [
        (type(mark), [part.make() if isinstance(part, LargeData) else part for part in vars(mark).values()])
        for mark in picture.marks
    ]
    return replace(picture, marks=tuple(marks), revision="")


@contextmanager
def charted():
    """Catch what the views draw: a list of Plotly figures, and one of sentences."""
    figures, said = [], []

    def draw(figure, **_):
        text = json.dumps(figure, allow_nan=False, default=np.generic.item)
        assert not _BROKEN.search(text), text
        figures.append(figure)

    with patch.multiple(
        "streamlit",
        plotly_chart=draw,
        html=lambda html: said.append(words(html)),
        session_state={},
        button=MagicMock(return_value=False),
        **{
            name: MagicMock()
            for name in (
                "container",
                "empty",
                "progress",
                "selectbox",
                "slider",
                "toggle",
                "text_input",
            )
        },
    ):
        yield figures, said


@contextmanager
def in_capitals():
    """Switch to a language in which every template is the English one in capitals."""

    def gettext(template):
        return re.sub(r"\{.*?\}|([^{]+)", lambda part: part[0].upper() if part[1] else part[0], template)

    catalog = SimpleNamespace(gettext=gettext, ngettext=lambda one, more, n: gettext(one if n == 1 else more))
    with patch("gda_ui.text.translation.catalog", return_value=catalog):
        set_language("capitals")
        try:
            yield
        finally:
            set_language(ENGLISH)


def data_session(table=None, scene=DEFAULT_SCENE):
    """A session with a sample of the scene, or with two features of the table."""
    session = DataSession(History(scene))
    if table:
        session.data.use_table(table)
        session.data.use_two_features(True)
    return session


def table(features, classes, count=None):
    classes = np.asarray(classes, np.intp)
    names = NAMES[: count or max(2, classes.max(initial=0) + 1)]
    return Dataset("table", np.asarray(features, float), classes, names, NAMES[: np.shape(features)[1]])


def _tables():
    rng = np.random.default_rng(0)
    y, many = np.arange(36) % 3, np.arange(60) % 12
    X = rng.normal(size=(36, 4)) + y[:, None] * [1, -1, 0.5, 0]
    first, ones = X[:, 0], np.ones(36)
    return {
        "no points": table(X[:0, :2], y[:0]),
        "one class": table(X, 0 * y),
        "one point each": table(X[:2], y[:2]),
        "a lone point": table(X[:9], [0] * 8 + [1]),
        "absent classes": table(X, y + (y > 0), 5),
        "one feature": table(X[:, :1], y),
        "constant column": table(np.c_[first, 7 * ones, X[:, 1]], y),
        "constant columns": table(np.c_[first, ones, 0 * ones, 3 * ones, X[:, 1]], y),
        "all constant": table(np.c_[ones, ones, ones], y),
        "label as a column": table(np.c_[y, X], y),
        "collinear": table(np.c_[X[:, :2], X[:, 0] + X[:, 1]], y),
        "rank one": table(np.outer(first, [1, 2, -3]), y),
        "equal means": table([[1, 0], [-1, 0], [0, 1], [0, -1]] * 2, [0] * 4 + [1] * 4),
        "twelve classes": table(rng.normal(size=(60, 3)) + many[:, None] * [1, 0, 0], many),
        "tiny units": table(X * 1e-9, y),
        "huge units": table(X * 1e12, y),
        "unlike units": table(X * [1e-9, 1e12, 1, 1], y),
        "far from zero": table(X + 1e9, y),
    }


TABLES = _tables()
