"""Ask the room: the lecturer's page, for the projector. `features/room` is the students' page.

- `source`: the question that the page's link names, from a scene or a lesson.
- `lecture`: this browser's room, and the rounds of its present question.
- `board`: the question on the stage, and the answers over it.
- `readouts`: the bars, the spread of errors, and the reason for the answer.
- `joining`: the QR code, the short code and the count.
- `controls`: the page's buttons and its panel.
- `buttons`: the way in from the other pages.
"""

from gda_ui.features.ask.buttons import ask_board, lesson_ask_button, scene_ask_button
from gda_ui.features.ask.controls import ask_on_arrival, question_panel, round_buttons, way_back

__all__ = [
    "ask_board", "ask_on_arrival", "lesson_ask_button", "question_panel", "round_buttons", "scene_ask_button",
    "way_back",
]  # fmt: skip
