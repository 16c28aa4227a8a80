"""The controls and the review in the upload dialog, without a browser."""

from streamlit.testing.v1 import AppTest

from gda_ui.data.upload.reading import File, ReadRequest, as_dataset, read
from tests.support.boards import words

TEXT = (
    "size;weight;note;kind\n" + "".join(f"{n},5;{n * n};n{n};{'ab'[n % 2]}\n" for n in range(9)) + ";1;x;a\n"
)


def review_script():
    import streamlit as st

    from gda_ui.data.upload.controls import column_controls, format_controls
    from gda_ui.data.upload.reading import read
    from gda_ui.data.upload.review import show_left_out, show_preview, show_summary

    def update(change):
        st.session_state.request = change(st.session_state.request)

    result = read(st.session_state.request, None, str)
    show_summary(result)
    column_controls(result, update)
    format_controls(result, update)
    if result.table:
        show_preview(result.parsed, result.table)
        show_left_out(result.table, result.parsed)


def review(name="rows.csv"):
    app = AppTest.from_function(review_script, default_timeout=30)
    app.session_state.request = ReadRequest((File(name, TEXT.encode()),))
    assert not app.run().exception
    return app


def test_the_review_counts_what_was_read_and_names_what_was_left_out():
    text = words(" ".join(element.proto.body for element in review("<u>.csv").get("html")))
    assert "<u>.csv : 9 rows, 2 features" in text
    assert "Column “note”:" in text
    assert "Row 11:" in text


def test_a_correction_is_kept_by_its_id_and_can_be_guessed_again():
    app = review()
    app.selectbox(key="upload-encoding").set_value("windows-1250").run()
    app.checkbox(key="upload-case").check().run()
    assert app.session_state.request.format.encoding == "windows-1250"
    assert app.session_state.request.match_case
    app.selectbox(key="upload-encoding").set_value("").run()
    assert app.session_state.request.format.encoding is None


def test_the_notes_of_a_table_name_its_class_column_and_count_what_was_left_out():
    table = read(ReadRequest((File("rows.csv", TEXT.encode()),)), None, str).table
    assert as_dataset(table).notes == ("Classes from “kind”.", "Left out 1 row.", "Left out 1 column.")
