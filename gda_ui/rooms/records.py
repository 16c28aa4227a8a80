"""Questions and answers as the JSON that the database holds. A scene is written as the query of its link."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from gda.messages import Message
from gda_ui.links import SceneKeys, read_scene, scene_query, view_query
from gda_ui.rooms.questions import Answer, Prediction, Question


@contextmanager
def _reporting_damage() -> Iterator[None]:
    """SQLite notices damage to its own structure, but not to the texts in it."""
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise sqlite3.DatabaseError("a record is damaged") from error


def write_question(question: Question) -> str:
    record: dict[str, object] = {"kind": question.kind, "names": question.names}
    if scene := question.scene:
        record["scene"] = scene_query(scene) | view_query(scene) | SceneKeys.probe.write(scene.probe)
    if question.prediction:
        record["prediction"] = question.prediction._asdict()
    return json.dumps(record, sort_keys=True)


@_reporting_damage()
def read_question(text: str) -> Question:
    record = json.loads(text)
    prediction = None
    if texts := record.get("prediction"):
        prediction = Prediction(
            text=Message(texts["text"]),
            choices=tuple(map(Message, texts["choices"])),
            right_choice=texts["right_choice"],
            explanation=Message(texts["explanation"]),
            context=Message(texts["context"]),
            lesson=texts["lesson"],
            step=texts["step"],
        )
    scene = read_scene(record["scene"]) if "scene" in record else None
    return Question(record["kind"], scene, prediction, tuple(map(Message, record["names"])))


def as_stored(question: Question) -> Question:
    """The question as a room gives it back, with its numbers rounded as in a link."""
    return read_question(write_question(question))


def write_answer(answer: Answer) -> str:
    return json.dumps(answer)


@_reporting_damage()
def read_answer(text: str, question: Question) -> Answer:
    return question.checked(json.loads(text))
