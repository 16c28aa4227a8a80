"""Questions to ask a room, and a student who answers them without a browser."""

import json
import secrets

from gda_ui.features.lessons import prediction_plot, read_library
from gda_ui.features.room import RoomBoard
from gda_ui.links import read_scene, split_query
from gda_ui.rooms import Prediction, Question
from gda_ui.stage import Storage
from tests.support.boards import Visit

STEPS = {
    (lesson.id, step.id): step
    for lesson in read_library().lessons
    for step in lesson.steps
    if step.prediction
}


def scene_question(kind, link):
    return Question(kind, read_scene(split_query(link)))


def lesson_question(lesson_id, step_id):
    step = STEPS[lesson_id, step_id]
    text, choices, answer, explanation, *_ = step.prediction
    prediction = Prediction(text, choices, answer - 1, explanation, step.text, lesson_id, step_id)
    return Question("choice", prediction=prediction)


def stored_id(browser_id):
    """The items that a browser with this id sends."""
    return json.dumps({"gda-explorer/1/browser/id": json.dumps(browser_id)})


class Student(Visit):
    """A visit to a room. Another with the same `browser_id` is that page after a reload."""

    def __init__(self, store, code, browser_id=None):
        self.storage, self.browser_id = Storage(), browser_id or secrets.token_hex(16)
        super().__init__(RoomBoard(store, self.storage, prediction_plot), f"code={code}")
        self.storage.load(stored_id(self.browser_id))
        self.text()
