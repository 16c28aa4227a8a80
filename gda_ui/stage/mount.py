"""Put the stage, and the panels that move with it, on a Streamlit page."""

import json
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import streamlit as st

from gda_ui import streamlit_internals
from gda_ui.links.query import join_query
from gda_ui.scene import scene, view
from gda_ui.stage.board import Board
from gda_ui.stage.channel import Channel
from gda_ui.storage import Storage
from gda_ui.text.palette import STYLES, VIOLET
from gda_ui.widgets import run_before_callbacks, session_object

if TYPE_CHECKING:
    from streamlit.components.v2.types import ComponentRenderer

_HERE = Path(__file__).parent
# Inline code travels with every update, so a mount only hands itself to the modules sent before.
_STUB = """export default async (mount) =>
  (await (globalThis.gdaStage ??= new Promise((ready) => (globalThis.gdaStageReady = ready)))).%s(mount);"""


@cache
def _loader(pages: tuple[str, ...]) -> str:
    folder = _HERE / "js"
    paths = sorted(folder.rglob("*.js"))
    sources = {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    settings = {
        "styles": [style._asdict() for style in STYLES],
        "highlight": VIOLET,
        "pages": pages,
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
    return session_object("channel", Channel)


def storage() -> Storage:
    """The work that this visitor's browser keeps."""
    return channel().storage


def is_compact() -> bool:
    """Whether the link asked for the view that goes on a course page."""
    return session_object("compact-view", lambda: st.query_params.get("compact") == "1")


def follow_address_bar(board: Board) -> None:
    """On arriving at a page, take its state from the link, if there is one."""
    arrived_from = st.session_state.get("board_name")
    if arrived_from != board.name or streamlit_internals.follows_back_or_forward():
        streamlit_internals.ignore_browser_cache()
    if arrived_from == board.name:
        return
    text = join_query({key: st.query_params.get_all(key) for key in st.query_params})
    line = channel()
    line.page_url = ""
    line.at_rest = True
    if text or arrived_from is None:
        line.open_link(board, text)
    # Last, so that a run that is cancelled on the way leaves the link for the next one.
    st.session_state.board_name = board.name


def page_url() -> str:
    """This page's address, without its query."""
    # In a frame of the same origin, Streamlit gives the outer page's address.
    return channel().page_url or st.context.url or ""


def send_modules(pages: tuple[str, ...]) -> None:
    """Send the stage's code. Early in a page, the browser loads it while Python does the rest."""
    _component("loader", _loader(pages))(key="stage-loader", on_wake_change=lambda: None)


def stage(board: Board) -> None:
    """Show the board. A drag reruns only this, not the page."""
    key = f"stage-{board.name}"

    def receive() -> None:
        channel().receive(board, st.session_state.get(key, {}).get("message"))

    # A click can overtake the stage's message, or cancel its run, but carries the message along.
    run_before_callbacks(receive)
    receive()
    _live_stage(board, key, receive, _page_state(board))


def slot(name: str, width: Literal["stretch", "content"] = "stretch") -> None:
    """A place for one of the picture's readouts, or for a control that main.js lists."""
    _component("slot", _STUB % "showSlot")(key=f"slot-{name}", data=name.encode(), width=width)


def copy_box(key: str, text: str, label: str) -> None:
    """A text and a button that copies it. Unlike st.code's button, it works over plain http."""
    data = json.dumps({"text": text, "label": label}).encode()
    _component("copy_box", _STUB % "showCopyBox")(key=key, data=data)


def follow_lesson(step: str, line: int) -> None:
    """Scroll to a lesson's step, or to a line of its derivation, when that changes."""
    _component("lesson_place", _STUB % "followLesson")(key="lesson-follow", data=f"{step}\n{line}".encode())


def _page_state(board: Board) -> Hashable:
    return board.rerun_key(), channel().notice_for(board), storage().revision


@st.fragment
def _live_stage(board: Board, key: str, receive: Callable[[], None], on_page: Hashable) -> None:
    line = channel()

    def on_message() -> None:
        opened = line.opened
        receive()
        if line.opened != opened:
            streamlit_internals.ignore_browser_cache()
        # In a run of the whole page, another run is needless and would forget a button's click.
        if streamlit_internals.is_fragment_run() and line.at_rest and _page_state(board) != on_page:
            st.rerun()

    _component("stage", _STUB % "showStage")(
        key=key, data=line.reply(board, join_query(board.query())), on_message_change=on_message
    )
