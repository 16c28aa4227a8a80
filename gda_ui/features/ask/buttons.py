"""Ask the room, in the header of the pages that have something to ask."""

from collections.abc import Callable, Mapping

import streamlit as st

from gda import InputError
from gda_ui.editor import titled_options
from gda_ui.features.ask.board import AskBoard
from gda_ui.features.ask.lecture import Lecture
from gda_ui.features.ask.source import kind_titles, lesson_keys, scene_keys
from gda_ui.features.lessons import Lesson, LessonBoard, read_library
from gda_ui.links import AskKeys, Query
from gda_ui.rooms import open_store
from gda_ui.scene import Scene
from gda_ui.shell import ALL_PAGES
from gda_ui.stage import storage
from gda_ui.text import escape_markdown, tr
from gda_ui.widgets import session_object

_PREDICTION = "prediction"


def ask_board() -> AskBoard:
    """This visitor's board for the page Ask the room."""
    return session_object("ask-board", lambda: AskBoard(Lecture(open_store(), storage()), _lessons))


def scene_ask_button(page_id: str, scene: Callable[[], Scene], dimension: int = 2) -> None:
    """A menu of the questions about a page's scene. The scene is made only when one is chosen."""
    if kind := _menu(kind_titles(dimension)):
        _ask(page_id, lambda: {**scene_keys(scene()), **AskKeys.kind.write(kind)})


def lesson_ask_button(board: LessonBoard) -> None:
    """It asks the step's prediction, and offers the step's scene too unless the prediction is still open."""
    has_scene = board.step.stage != "mean" and board.dimension <= 2 and not board.predicting
    chosen: str | None = None
    if has_scene:
        prediction = {_PREDICTION: tr("This step’s prediction")} if board.step.prediction else {}
        chosen = _menu(prediction | kind_titles(board.dimension))
    elif not board.step.prediction:
        # A fragment can draw outside itself only where it has drawn before.
        st.empty()
    elif st.button(
        tr("Ask the room"), key="ask-prediction", icon=":material/groups:", type="tertiary", size="medium"
    ):
        chosen = _PREDICTION
    if chosen == _PREDICTION:
        _ask("lessons", lambda: lesson_keys(board, with_changes=False))
    elif kind := chosen:
        _ask("lessons", lambda: {**lesson_keys(board, with_changes=True), **AskKeys.kind.write(kind)})


def _menu(titles: Mapping[str, str]) -> str | None:
    chosen: str | None = st.menu_button(
        tr("Ask the room"),
        **titled_options(titles),
        key="ask-menu",
        icon=":material/groups:",
        type="tertiary",
        size="medium",
    )
    return chosen


def _ask(page_id: str, link: Callable[[], Query]) -> None:
    board = ask_board()
    try:
        board.open(link())
    except InputError as error:
        st.toast(escape_markdown(error.message))
    else:
        board.came_from, board.asks_on_arrival = page_id, True
        st.switch_page(ALL_PAGES["ask"].script)


def _lessons() -> tuple[Lesson, ...]:
    lessons, _ = session_object("lesson-library", read_library)
    return lessons
