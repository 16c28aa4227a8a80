"""Controls that add a file to those under review, or take one away."""

from collections.abc import Iterable
from functools import partial

import streamlit as st

from gda_ui.data.upload.reading import File, ReadRequest, ReadResult
from gda_ui.data.upload.state import Update
from gda_ui.data.upload.uploader import file_uploader
from gda_ui.text import escape_markdown, tr

# With more files than this, it is quicker to choose them again.
_MAX_BUTTONS = 16


def distinct_files(files: Iterable[File]) -> tuple[File, ...]:
    """The files in the order of their names. Of two with one name, the later replaces the earlier."""
    by_name = {file.name: file for file in files}
    return tuple(by_name[name] for name in sorted(by_name))


def file_buttons(result: ReadResult, update: Update) -> None:
    """Where there are several files, a button that removes each."""
    request = result.request
    if not 2 <= len(request.all_files) <= _MAX_BUTTONS:
        return
    removable = request.files if len(request.files) > 1 else request.all_files[1:]
    with st.container(horizontal=True, gap="xsmall"):
        for number, file in enumerate(removable):
            st.button(
                tr("Remove {file}", file=escape_markdown(file.name)),
                key=f"upload-remove-{number}",
                icon=":material/close:",
                type="tertiary",
                on_click=update,
                args=(partial(_without, file),),
            )
        if result.problem and len(request.files) == 2 and not result.parsed:
            labels, table = sorted(request.files, key=lambda file: len(file.data))
            st.button(
                tr("{file} holds the labels", file=escape_markdown(labels.name)),
                key="upload-as-labels",
                on_click=update,
                args=(lambda old: old.with_files((table,)).with_labels(labels),),
            )


def more_files(result: ReadResult, update: Update) -> None:
    """Two ways to give the classes of a table that has no column of them."""

    def add_classes(*files: File) -> None:
        update(lambda old: old.with_files(distinct_files((*old.files, *files))))

    def add_labels(file: File) -> None:
        update(lambda old: old.with_labels(file))

    lacks_classes = bool(result.parsed) and not result.table
    with st.expander(tr("Add a file: another class, or the labels"), expanded=lacks_classes):
        left, right = st.columns(2)
        with left:
            file_uploader("classes", tr("Another class: each file is one class"), add_classes, several=True)
        if len(result.request.files) == 1:
            with right:
                file_uploader("labels", tr("Labels in a second file, one for each row"), add_labels)


def _without(file: File, request: ReadRequest) -> ReadRequest:
    if file is request.label_file:
        return request.with_labels(None)
    # A double click may ask twice, and the last file stays.
    others = tuple(other for other in request.files if other is not file)
    return request.with_files(others) if others else request
