"""Questions and answers as the JSON that the database holds. A scene is written as the query of its link."""

import json

from gda.messages import Message
from gda_ui.links import SceneKeys, read_scene, scene_query, view_query
from gda_ui.rooms.questions import Answer, Prediction, Question


def write_question(question: Question) -> str:
    record: dict[str, object] = {"kind": question.kind, "names": question.names}
    if scene := question.scene:
        record["scene"] = scene_query(scene) | view_query(scene) | SceneKeys.probe.write(scene.probe)
    if question.prediction:
        record["prediction"] = question.prediction._asdict()
    return json.dumps(record, sort_keys=True)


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
        )
    scene = read_scene(record["scene"]) if "scene" in record else None
    return Question(record["kind"], scene, prediction, tuple(map(Message, record["names"])))


def write_answer(answer: Answer) -> str:
    return json.dumps(answer)


def read_answer(text: str, question: Question) -> Answer:
    return question.checked(json.loads(text))
