"""Streamlit's uploader, set up to hand its files over and be empty again."""

from collections.abc import Callable

import streamlit as st

from gda.messages import Message
from gda.tables import MAX_BYTES
from gda_ui import streamlit_internals
from gda_ui.data.upload.reading import File
from gda_ui.memory_budget import NO_MEMORY
from gda_ui.text import notice, tr


def file_uploader(
    name: str, label: str, take: Callable[..., None], *, several: bool = False, show_label: bool = True
) -> None:
    """An uploader that calls `take` with its File, or with `several` its Files, as the arguments."""
    version = st.session_state.get("uploader-version", 0)
    key = f"upload-{name}-{version}"
    problem_key = f"upload-{name}-problem"

    def changed() -> None:
        # While a long reading goes on, the browser still reports the uploader that has been replaced.
        is_current = version == st.session_state.get("uploader-version", 0)
        if is_current and (chosen := st.session_state.get(key)):
            uploads = chosen if several else [chosen]
            files = [File(upload.name, upload.getvalue()) for upload in uploads]
            if problem := _why_refused(files):
                st.session_state[problem_key] = problem
            else:
                take(*files)
            empty_uploaders()
            for upload in uploads:
                streamlit_internals.release_upload(upload.file_id)

    with st.container(key=f"uploader-{name}", gap=None):
        # No filter by type: it would refuse iris.data.
        st.file_uploader(
            label,
            key=key,
            on_change=changed,
            accept_multiple_files=several,
            label_visibility="visible" if show_label else "collapsed",
        )
        # The browser refuses a large file without telling Python, so streamlit.css reveals this message.
        refusal = tr(
            "This file was not opened. Choose one file of up to {megabytes} MB. "
            "If yours is larger, keep a sample of its rows.",
            megabytes=MAX_BYTES // 2**20,
        )
        st.html(notice(refusal))
    if problem := st.session_state.pop(problem_key, None):
        st.space("xsmall")
        st.html(notice(problem))


def _why_refused(files: list[File]) -> Message | None:
    if len(files) > 1 and sum(len(file.data) for file in files) > MAX_BYTES:
        return Message(
            "The files have more than {megabytes} MB together. Keep a sample of their rows.",
            megabytes=MAX_BYTES // 2**20,
        )
    return NO_MEMORY if any(file.data == streamlit_internals.REFUSED_UPLOAD for file in files) else None


def refused_files_warning() -> None:
    """A hidden warning. If only some of the chosen files arrive, refused-files.js names the others in it."""
    text = tr(
        "Not opened: {files}. A file can have up to {megabytes} MB. "
        "If yours is larger, keep a sample of its rows, and choose the files again.",
        files="<b></b>",
        megabytes=MAX_BYTES // 2**20,
    )
    st.html(f'<p class="gda-notice gda-refused-files" role="alert" hidden>{text}</p>')


def empty_uploaders() -> None:
    """Give the uploaders new keys, which is the only way to empty them."""
    st.session_state["uploader-version"] = st.session_state.get("uploader-version", 0) + 1
