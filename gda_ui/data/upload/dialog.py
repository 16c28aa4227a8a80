"""The dialog in which a visitor opens a table of their own."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import streamlit as st

import gda
from gda.tables.limits import MAX_BYTES
from gda_ui.data.dataset import Dataset
from gda_ui.data.upload import absent_sessions
from gda_ui.data.upload.controls import column_controls, format_controls
from gda_ui.data.upload.reading import Draft, File, Reading, as_dataset, read
from gda_ui.data.upload.review import show_left_out, show_preview, show_summary
from gda_ui.data.upload.stored_corrections import corrected_draft, write_corrections
from gda_ui.stage.mount import storage
from gda_ui.streamlit_internals import release_upload
from gda_ui.text import markup
from gda_ui.widgets import session_object

_SECONDS_BETWEEN_REPORTS = 0.25
_NOT_UPLOADED = (
    f"This file was not opened. Choose one file of up to {MAX_BYTES // 2**20} MB. "
    "If yours is larger, keep a sample of its rows."
)


@dataclass(eq=False)
class _Desk:
    """One visitor's table. Widgets forget their values when the dialog closes, so it is kept here."""

    draft: Draft | None = None
    reading: Reading | None = None
    used: Reading | None = None
    # Part of the uploaders' keys: a new key empties them for the next file.
    taken: int = 0

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        if self.draft:
            self.draft = change(self.draft)

    def return_to_used(self) -> None:
        """Drop the draft, and show the table that is in use."""
        if self.used:
            self.draft, self.reading = self.used.draft, self.used
            self.taken += 1

    @property
    def draft_is_unreadable(self) -> bool:
        """Whether nothing of the file could be read, and the user has corrected nothing."""
        reading = self.reading
        return reading is not None and reading.found is None and self.draft == Draft(reading.draft.file)

    @property
    def memory(self) -> int:
        """About how many bytes the draft and the table in use hold."""
        readings = [self.reading] if self.reading is self.used else [self.reading, self.used]
        return sum(reading.memory for reading in readings if reading)


def own_data_button(use: Callable[[Dataset], None]) -> None:
    """A button that opens the dialog. `use` is given the table, and may refuse it with InputError."""
    session = session_object("upload-desk", _Desk)
    absent_sessions.limit_memory(session)
    if st.button("Review the table…" if session.used else "Open a table…", key="own-data", size="medium"):
        if session.draft_is_unreadable:
            session.return_to_used()
        _dialog(session, use)


@st.dialog("Your own table", width="large")
def _dialog(session: _Desk, use: Callable[[Dataset], None]) -> None:
    _sources(session)
    reading = _current(session)
    if reading is None:
        st.caption(
            "CSV, text or Excel: one observation a row, columns of numbers, and a column of classes. "
            "The table stays in this session's memory, and is not saved or shared."
        )
        return
    with st.container(key="upload-review"):
        _review(session, reading, use)


def _review(session: _Desk, reading: Reading, use: Callable[[Dataset], None]) -> None:
    summary, action = st.columns([4, 1])
    with summary:
        show_summary(reading)
    with action:
        _use_button(session, reading, use)
        if session.used and session.used.draft != reading.draft:
            st.button(
                "Back to the table in use", on_click=session.return_to_used, type="tertiary", width="stretch"
            )
    column_controls(reading, session.edit)
    # One container, so that the elements below keep their places and the fold stays as it is.
    with st.container():
        if reading.found:
            show_preview(reading.found, reading.table)
        if reading.table:
            show_left_out(reading.table)
    with st.expander("Format, and labels in a second file"):
        format_controls(reading, session.edit)
        _label_file(session, reading.draft)


def _use_button(session: _Desk, reading: Reading, use: Callable[[Dataset], None]) -> None:
    pressed = st.button(
        "Use this table", key="upload-use", type="primary", disabled=not reading.table, width="stretch"
    )
    if pressed and reading.table:
        try:
            use(as_dataset(reading.draft.file.name, reading.table))
        except gda.InputError as error:
            st.html(markup.notice(str(error)))
        else:
            session.used = reading
            write_corrections(storage(), reading.draft)
            st.rerun()


def _sources(session: _Desk) -> None:
    def start(file: File) -> None:
        session.draft = corrected_draft(storage(), file)

    def paste() -> None:
        start(File("Pasted table", st.session_state["upload-text"].encode(errors="replace")))
        session.taken += 1

    upload, typed = st.tabs(["Upload a file", "Paste a table"])
    with upload, st.container(key="upload-table"):
        _uploader(session, "Table", start, label_visible=False)
    with typed, st.form("upload-paste", border=False):
        example = "height,weight,group\n1.62,55,a\n1.80,81,b"
        st.text_area("Table to paste", placeholder=example, key="upload-text", label_visibility="collapsed")
        st.form_submit_button("Read", on_click=paste)


def _label_file(session: _Desk, draft: Draft) -> None:
    def attach(file: File | None) -> None:
        session.edit(lambda draft: replace(draft, label_file=file, label=None, features=None))

    if draft.label_file:
        st.button(f"Remove {markup.plain(draft.label_file.name)}", on_click=attach, args=(None,))
    else:
        _uploader(session, "Labels in a second file, one for each row", attach, label_visible=True)


def _uploader(session: _Desk, label: str, take: Callable[[File], None], label_visible: bool) -> None:
    key = f"upload-{label}-{session.taken}"

    def changed() -> None:
        if file := st.session_state.get(key):
            take(File(file.name, file.getvalue()))
            session.taken += 1
            release_upload(file.file_id)

    # No filter by type: it would turn away iris.data.
    with st.container(key=f"uploader-{label}", gap=None):
        st.file_uploader(
            label, key=key, on_change=changed, label_visibility="visible" if label_visible else "collapsed"
        )
        # The browser refuses a large file without telling Python, so tables.css reveals this message.
        st.html(markup.notice(_NOT_UPLOADED))


def _current(session: _Desk) -> Reading | None:
    """The reading of the draft, which is made again only when the draft has changed."""
    status = st.empty()
    if session.draft and (session.reading is None or session.reading.draft != session.draft):
        reported = time.monotonic()

        def progress(text: str) -> None:
            nonlocal reported
            if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                status.caption(f"{text}…")
                reported = time.monotonic()

        with st.spinner("Reading the table…"):
            absent_sessions.limit_memory(session)
            session.reading = read(session.draft, session.reading, progress)
        status.empty()
    else:
        st.empty()  # in the spinner's place
    return session.reading
