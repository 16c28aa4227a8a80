"""The dialog in which a visitor opens a table of their own."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import streamlit as st

import gda
from gda.messages import Message
from gda.tables import MAX_BYTES
from gda_ui import streamlit_internals
from gda_ui.data.dataset import Dataset
from gda_ui.data.upload.absent_sessions import limit_memory
from gda_ui.data.upload.controls import column_controls, format_controls
from gda_ui.data.upload.reading import File, ReadRequest, ReadResult, as_dataset, read
from gda_ui.data.upload.review import show_left_out, show_preview, show_summary
from gda_ui.data.upload.stored_corrections import corrected_request, write_corrections
from gda_ui.stage import storage
from gda_ui.text import escape_markdown, notice, tr, translate
from gda_ui.widgets import open_dialog, session_object

_SECONDS_BETWEEN_REPORTS = 0.25


@dataclass(eq=False)
class _DialogState:
    """One visitor's table. Widgets forget their values when the dialog closes, so it is kept here."""

    request: ReadRequest | None = None
    result: ReadResult | None = None
    in_use: ReadResult | None = None
    # Part of the uploaders' keys: a new key empties them for the next file.
    uploader_version: int = 0

    def update(self, change: Callable[[ReadRequest], ReadRequest]) -> None:
        if self.request:
            self.request = change(self.request)

    def return_to_table_in_use(self) -> None:
        if self.in_use:
            self.request, self.result = self.in_use.request, self.in_use
            self.uploader_version += 1

    @property
    def file_is_unreadable(self) -> bool:
        """Whether nothing of the file could be read, and the user has corrected nothing."""
        result = self.result
        return result is not None and not result.parsed and self.request == ReadRequest(result.request.file)

    @property
    def memory(self) -> int:
        """About how many bytes the table under review and the table in use hold."""
        results = [self.result] if self.result is self.in_use else [self.result, self.in_use]
        return sum(result.memory for result in results if result)


def open_table_button(use: Callable[[Dataset], None]) -> None:
    """A button that opens the dialog. `use` is given the table, and may refuse it with InputError."""
    state = session_object("upload-state", _DialogState)
    limit_memory(state)
    label = tr("Review the table…") if state.in_use else tr("Open a table…")
    if st.button(label, key="own-data", size="medium"):
        if state.file_is_unreadable:
            state.return_to_table_in_use()
        open_dialog(tr("Your own table"), lambda: _dialog(state, use), "large")


def _dialog(state: _DialogState, use: Callable[[Dataset], None]) -> None:
    _upload_or_paste(state)
    if result := _read_if_changed(state):
        with st.container(key="upload-review"):
            _review(state, result, use)
    else:
        introduction = tr(
            "CSV, text or Excel: one observation a row, columns of numbers, and a column of classes. "
            "The table stays in this session's memory, and is not saved or shared."
        )
        st.caption(introduction)


def _upload_or_paste(state: _DialogState) -> None:
    def start(file: File) -> None:
        state.request = corrected_request(storage(), file)

    def paste() -> None:
        start(File(Message("Pasted table"), st.session_state["upload-text"].encode(errors="replace")))
        state.uploader_version += 1

    upload_tab, paste_tab = st.tabs([tr("Upload a file"), tr("Paste a table")])
    with upload_tab, st.container(key="upload-table"):
        _uploader(state, "table", tr("Table"), start)
    with paste_tab, st.form("upload-paste", border=False):
        example = tr("height,weight,group\n1.62,55,a\n1.80,81,b")
        st.text_area(
            tr("Table to paste"), placeholder=example, key="upload-text", label_visibility="collapsed"
        )
        st.form_submit_button(tr("Read"), on_click=paste)


def _read_if_changed(state: _DialogState) -> ReadResult | None:
    status, last_report = st.empty(), time.monotonic()

    def report(step: Message) -> None:
        nonlocal last_report
        if time.monotonic() - last_report > _SECONDS_BETWEEN_REPORTS:
            status.caption(f"{translate(step)}…")
            last_report = time.monotonic()

    if state.request and (state.result is None or state.result.request != state.request):
        with st.spinner(tr("Reading the table…")):
            limit_memory(state)
            state.result = read(state.request, state.result, report)
        status.empty()
    else:
        st.empty()  # It takes the spinner's place, so that the elements below keep theirs.
    return state.result


def _review(state: _DialogState, result: ReadResult, use: Callable[[Dataset], None]) -> None:
    summary, actions = st.columns([4, 1])
    with summary:
        show_summary(result)
    with actions:
        _use_button(state, result, use)
        if state.in_use and state.in_use.request != result.request:
            label = tr("Back to the table in use")
            st.button(label, on_click=state.return_to_table_in_use, type="tertiary", width="stretch")
    column_controls(result, state.update)
    # One container, so that the expander below keeps its place and stays open.
    with st.container():
        if result.parsed:
            show_preview(result.parsed, result.table)
        if result.table:
            show_left_out(result.table)
    with st.expander(tr("Format, and labels in a second file")):
        format_controls(result, state.update)
        _label_file(state, result.request)


def _use_button(state: _DialogState, result: ReadResult, use: Callable[[Dataset], None]) -> None:
    pressed = st.button(
        tr("Use this table"), key="upload-use", type="primary", disabled=not result.table, width="stretch"
    )
    if pressed and result.table:
        try:
            use(as_dataset(result.table))
        except gda.InputError as error:
            st.html(notice(error.message))
        else:
            state.in_use = result
            write_corrections(storage(), result.request)
            st.rerun()


def _label_file(state: _DialogState, request: ReadRequest) -> None:
    def attach(file: File | None) -> None:
        state.update(lambda old: replace(old, label_file=file, label=None, features=None))

    if request.label_file:
        label = tr("Remove {file}", file=escape_markdown(request.label_file.name))
        st.button(label, on_click=attach, args=(None,))
    else:
        _uploader(state, "labels", tr("Labels in a second file, one for each row"), attach)


def _uploader(state: _DialogState, name: str, label: str, take: Callable[[File], None]) -> None:
    key = f"upload-{name}-{state.uploader_version}"

    def changed() -> None:
        if file := st.session_state.get(key):
            take(File(file.name, file.getvalue()))
            state.uploader_version += 1
            streamlit_internals.release_upload(file.file_id)

    with st.container(key=f"uploader-{name}", gap=None):
        # No filter by type: it would refuse iris.data. The table's uploader is named by its tab.
        st.file_uploader(
            label, key=key, on_change=changed, label_visibility="collapsed" if name == "table" else "visible"
        )
        # The browser refuses a large file without telling Python, so streamlit.css reveals this message.
        refusal = tr(
            "This file was not opened. Choose one file of up to {megabytes} MB. "
            "If yours is larger, keep a sample of its rows.",
            megabytes=MAX_BYTES // 2**20,
        )
        st.html(notice(refusal))
