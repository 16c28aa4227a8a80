"""How students find the room, and how many have answered. Only this count refreshes itself."""

import math
from html import escape
from urllib.parse import urljoin

import streamlit as st

from gda import InputError
from gda_ui.features.ask.lecture import Lecture
from gda_ui.features.ask.readouts import count_text, round_title
from gda_ui.links import RoomKeys, join_query
from gda_ui.rooms import NoRoomError, RoomKey, Round, StoreError, results_csv, spaced_code
from gda_ui.shell import qr_code, reach_warning, share_link, who_can_open
from gda_ui.stage import copy_box, page_url, visitor_language
from gda_ui.text import caption, in_current_language, notice, set_language, tr, tr_plural
from gda_ui.widgets import clear_menu, open_dialog, quiet_button, take_callback_error

_REFRESH_SECONDS = 0.75


def join_link(own_url: str, code: str) -> str:
    """What the QR code holds. `own_url` is the address of the lecturer's page."""
    return share_link(urljoin(own_url.rstrip("/"), "room"), join_query(RoomKeys.code.write(code)))


def invitation(lecture: Lecture, key: RoomKey, asked: Round) -> None:
    """The QR code beside the short code and the count."""
    link = join_link(page_url(), key.code)
    with st.container(key="invitation", horizontal=True, wrap=False, vertical_alignment="center"):
        st.html(qr_code(link))
        with st.container(gap=None):
            st.html(_address_and_code(link, key.code))
            if asked.state == "open":
                _live_count(lecture, key, asked, link)
            else:
                st.html(_count(asked))
    _warn_of_reach(link)


@st.fragment(run_every=_REFRESH_SECONDS)
def _live_count(lecture: Lecture, key: RoomKey, shown: Round, link: str) -> None:
    # A run of the fragment alone starts in a new thread.
    set_language(visitor_language())
    try:
        now = lecture.store.current_round(key)
    except NoRoomError:
        now = None
    except StoreError as error:
        st.html(notice(error.message))
        return
    # Another tab may have moved on. In a frame, the page's own address arrives late.
    has_moved_on = now is None or (now.number, now.state) != (shown.number, shown.state)
    if now is None or has_moved_on or link != join_link(page_url(), key.code):
        st.rerun()
    st.html(_count(now))


def _count(asked: Round) -> str:
    state = tr("Voting is open") if asked.state == "open" else tr("Voting has closed")
    title = f"{round_title(asked)} · {state}" if asked.attempt > 1 else state
    return (
        f'<p class="gda-count"><small data-testid="room-state">{title}</small>'
        f'<strong data-testid="answer-count">{count_text(asked.answer_count)}</strong></p>'
    )


def _address_and_code(link: str, code: str) -> str:
    address = escape(link.partition("?")[0].removeprefix("https://")).replace("/room", "<wbr>/room")
    return (
        f'<p class="gda-join"><small>{tr("Scan, or type the code at")}</small><span>{address}</span>'
        f'<strong data-testid="room-code">{spaced_code(code)}</strong></p>'
    )


def _warn_of_reach(link: str) -> None:
    if who_can_open(link) == "computer":
        st.html(notice(tr("Phones cannot open this local address. Use the app’s Network URL, or deploy it.")))
    elif warning := reach_warning(link):
        st.html(caption(warning))


def room_button(lecture: Lecture) -> None:
    """It opens a QR code for the back of the hall, with what concerns the whole room."""
    if lecture.key and quiet_button(tr("Room"), "qr_code_2"):
        open_dialog(tr("Your room"), lambda: _room_dialog(lecture), "large")


def _room_dialog(lecture: Lecture) -> None:
    key = lecture.key
    if key is None:
        st.rerun()
    link = join_link(page_url(), key.code)
    code, rest = st.container(key="room-dialog").columns([3, 2], vertical_alignment="center")
    code.html(qr_code(link))
    with rest:
        st.html(_address_and_code(link, key.code))
        _warn_of_reach(link)
        copy_box("copy-room-link", link, tr("Copy link"))
        st.html(_time_left(lecture, key))
        with st.container(horizontal=True, vertical_alignment="center"):
            download_button(lecture, key, "room-counts")
            question = tr("This deletes the room with all its answers. Download the counts first.")
            clear_menu(tr("End the room"), question, {tr("Delete the room"): lecture.end}, key="end-room")
        if error := take_callback_error():
            st.html(notice(error))


def _time_left(lecture: Lecture, key: RoomKey) -> str:
    try:
        hours = math.ceil(lecture.store.seconds_left(key) / 3600)
    except InputError as error:
        return notice(error.message)
    return caption(
        tr_plural(
            "Students scan once for all your questions. The room is deleted within {count} hour.",
            "Students scan once for all your questions. The room is deleted within {count} hours.",
            count=hours,
        )
    )


def download_button(lecture: Lecture, key: RoomKey, widget_key: str) -> None:
    """The counts of all the room's questions. The file is written only when it is asked for."""
    st.download_button(
        tr("Download the counts"),
        in_current_language(lambda: results_csv(lecture.store.all_answers(key))),
        f"room-{key.code}.csv",
        "text/csv",
        key=widget_key,
        icon=":material/download:",
        on_click="ignore",
        type="tertiary",
    )
