"""Put the stage, and the panels that move with it, on a Streamlit page."""

import json
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import streamlit as st

from gda_ui import scene, view
from gda_ui.links import join_query
from gda_ui.palette import STYLES, VIOLET
from gda_ui.stage.board import Board
from gda_ui.stage.channel import Channel
from gda_ui.storage import Storage
from gda_ui.widgets import kept

if TYPE_CHECKING:
    from streamlit.components.v2.types import ComponentRenderer

_HERE = Path(__file__).parent
# Inline code travels with every update, so a mount only hands itself to the modules sent before.
_STUB = """export default async (mount) =>
  (await (globalThis.gdaStage ??= new Promise((ready) => (globalThis.gdaStageReady = ready)))).%s(mount);"""


@cache
def _loader() -> str:
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted((_HERE / "js").glob("*.js"))}
    settings = {
        "styles": [style._asdict() for style in STYLES],
        "highlight": VIOLET,
        "farthest": scene.FARTHEST,
        "variances": scene.VARIANCES,
        "spans": (view.NARROWEST, view.WIDEST, view.FINEST),
    }
    loader = sources.pop("loader.js")
    return (
        f"{loader}\nexport default (mount) => void load({json.dumps(sources)}, "
        f"{json.dumps(settings)}, mount);"
    )


def _component(name: str, code: str) -> "ComponentRenderer":
    # Registered on each use, as the registry belongs to the running server and not to this module.
    return st.components.v2.component(f"gda_{name}", js=code, isolate_styles=False)


def channel() -> Channel:
    """This visitor's channel."""
    return kept("channel", Channel)


def storage() -> Storage:
    """The work that this visitor's browser keeps."""
    return channel().storage


def is_compact() -> bool:
    """Whether the link asked for the view that goes on a course page."""
    return kept("compact-view", lambda: st.query_params.get("compact") == "1")


def follow_address_bar(board: Board) -> None:
    """On arriving at a page, take its state from the link, if there is one."""
    arrived_from = st.session_state.get("board_name")
    if arrived_from == board.name:
        return
    st.session_state.board_name = board.name
    text = join_query({key: st.query_params.get_all(key) for key in st.query_params})
    if text or arrived_from is None:
        channel().open_link(board, text)
    else:
        channel().in_address_bar = None


def send_modules() -> None:
    """Send the stage's code. Early in a page, the browser loads it while Python does the rest."""
    _component("loader", _loader())(key="stage-loader", on_wake_change=lambda: None)


def stage(board: Board) -> None:
    """Show the board. A drag reruns only this, not the page."""
    _live_stage(board, _page_state(board))


def slot(name: str, width: Literal["stretch", "content"] = "stretch") -> None:
    """A place for one of the picture's readouts, or for a control that main.js lists."""
    _component("slot", _STUB % "showSlot")(key=f"slot-{name}", data=name.encode(), width=width)


def follow_lesson(step: str, line: int) -> None:
    """Scroll to a lesson's step, or to a line of its derivation, when that changes."""
    _component("lesson_place", _STUB % "followLesson")(key="lesson-follow", data=f"{step}\n{line}".encode())


def _page_state(board: Board) -> Hashable:
    return board.outline(), channel().notice_for(board), storage().revision


@st.fragment
def _live_stage(board: Board, on_page: Hashable) -> None:
    line = channel()

    def receive() -> None:
        line.receive(board, st.session_state[f"stage-{board.name}"].get("message"))
        if line.at_rest and _page_state(board) != on_page:
            st.rerun()

    query = board.query()
    link = join_query(query)
    # Each write adds to the browser's history, so it waits for the end of an edit.
    if line.at_rest and link != line.in_address_bar:
        line.in_address_bar = link
        st.query_params.from_dict({**query, "compact": ["1"]} if is_compact() else query)
    _component("stage", _STUB % "showStage")(
        key=f"stage-{board.name}", data=line.reply(board, link), on_message_change=receive
    )
