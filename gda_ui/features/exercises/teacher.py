"""The teacher's dialog: the choice of questions, then their link, sheets or Moodle file."""

from functools import partial

import streamlit as st

from gda import InputError
from gda_ui.editor import menu, segments, titled_options
from gda_ui.features.exercises.exercise import BOUNDARY, CASES, Exercise
from gda_ui.features.exercises.handout_controls import moodle_controls, print_controls
from gda_ui.features.exercises.homework import Homework
from gda_ui.features.exercises.homework_draft import HomeworkDraft, draft_from_link
from gda_ui.limits import MAX_LINK_LENGTH, MAX_QUESTIONS_OF_A_KIND, MAX_TITLE_LENGTH, MAX_TRIES
from gda_ui.links import join_query
from gda_ui.questions import KINDS
from gda_ui.shell import qr_code, reach_warning, share_link
from gda_ui.stage import copy_box, page_url
from gda_ui.text import notice, tr, tr_plural, translate
from gda_ui.widgets import control_row, open_dialog, quiet_button, session_object

_DRAFT = "homework-draft"
_ROOM_FOR_OTHER_KEYS = 100  # A student's address bar adds the open question and the language.


def teacher_button(exercise: Exercise) -> None:
    """The draft lasts for the visit, so a teacher can go to the Explorer for more scenes."""
    if quiet_button(tr("Homework and sheets"), "assignment"):
        session_object(_DRAFT, HomeworkDraft).start_from(exercise)
        open_dialog(tr("Homework and sheets"), _dialog, "large")


def _dialog() -> None:
    draft = session_object(_DRAFT, HomeworkDraft)
    choices, outputs = st.columns([5, 6], gap="large")
    with choices.container(gap="xsmall"):
        _counts(draft)
        with st.container(gap="xsmall"):
            _cases(draft)
            _scenes(draft)
        _earlier_homework()
    with outputs:
        _title_and_set(draft)
        try:
            _outputs(draft)
        except InputError as error:
            st.html(notice(error.message))


def _key(name: str) -> str:
    """A widget's key. A draft from a pasted link gets new widgets, which start from its values."""
    return f"homework-{name}-{st.session_state.get('homework-version', 0)}"


def _counts(draft: HomeworkDraft) -> None:
    # Menus, because a typed number would not yet be in the link when the next click copies it.
    numbers = range(MAX_QUESTIONS_OF_A_KIND + 1)
    st.markdown(tr("**Questions for each student** · set {seed}", seed=draft.seed))
    for name, kind in KINDS.items():
        with control_row():
            title = translate(kind.title)
            st.markdown(title)
            count = menu(title, numbers, draft.counts.get(name, 0), key=_key(name), width=84)
            draft.counts[name] = count or 0


def _cases(draft: HomeworkDraft) -> None:
    if draft.counts[BOUNDARY]:
        titles = {case: tr("Case {case}", case=case) for case in CASES}
        cases = st.pills(
            tr("The equations take these cases in turn"),
            **titled_options(titles),
            selection_mode="multi",
            default=draft.cases,
            key=_key("cases"),
        )
        draft.cases = tuple(sorted(cases))


def _scenes(draft: HomeworkDraft) -> None:
    def remove(exercise: Exercise) -> None:
        draft.scenes = [other for other in draft.scenes if other != exercise]

    for number, exercise in enumerate(draft.scenes, 1):
        with control_row():
            st.markdown(tr("Your scene {number}: {kind}", number=number, kind=KINDS[exercise.kind].title))
            key = f"remove-{number}-{exercise.name}"
            st.button(tr("Remove"), key=key, on_click=partial(remove, exercise), type="tertiary")


def _earlier_homework() -> None:
    def open_link() -> None:
        try:
            st.session_state[_DRAFT] = draft_from_link(st.session_state[_key("earlier")])
        except InputError as error:
            st.session_state["homework-link-error"] = error.message
        else:
            st.session_state["homework-version"] = st.session_state.get("homework-version", 0) + 1

    with st.expander(tr("Open earlier homework")), st.form("earlier-homework", border=False):
        label = tr("Paste its link, to print its key or to release its solutions")
        st.text_input(label, key=_key("earlier"), autocomplete="off")
        st.form_submit_button(tr("Open"), key="open-earlier", on_click=open_link)
        if error := st.session_state.pop("homework-link-error", ""):
            st.html(notice(error))


def _title_and_set(draft: HomeworkDraft) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        label, key = tr("Title (optional)"), _key("title")
        draft.title = st.text_input(label, draft.title, MAX_TITLE_LENGTH, key, live=True, autocomplete="off")
        st.button(
            tr("New numbers"),
            key="new-numbers",
            icon=":material/casino:",
            help=tr("Give every student other questions. This changes the link, the sheets and the key."),
            on_click=draft.draw_again,
        )


def _outputs(draft: HomeworkDraft) -> None:
    titles = {"link": tr("Link"), "print": tr("Print"), "moodle": "Moodle"}
    tab = segments(tr("View"), **titled_options(titles), default="link", width="stretch", key="homework-tab")
    if tab == "print":
        print_controls(draft.homework())
    elif tab == "moodle":
        moodle_controls(draft.homework())
    else:
        _solutions(draft)
        _link(draft.homework())


def _link(homework: Homework) -> None:
    query = join_query(homework.query())
    if len(query) > MAX_LINK_LENGTH - _ROOM_FOR_OTHER_KEYS:
        raise InputError("These scenes make the link too long. Remove one of them.")
    link = share_link(page_url(), query)
    copy_box("copy-homework", link, tr("Copy link"))
    if warning := reach_warning(link):
        st.html(notice(warning))
    practice = tr(
        "**This is practice, not a secure examination.** No marks reach you, and a student can "
        "find the answers elsewhere in this app. For graded work, use the Moodle file."
    )
    st.markdown(practice)
    with st.container(horizontal=True):
        st.link_button(tr("Try it as a student"), link, icon=":material/open_in_new:")
        with st.popover(tr("QR code"), icon=":material/qr_code:"):
            st.html(qr_code(link))


def _solutions(draft: HomeworkDraft) -> None:
    titles = {"now": tr("At once"), "tries": tr("After some tries"), "never": tr("Not on the page")}
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        draft.solutions = (
            st.segmented_control(
                tr("Show solutions"),
                **titled_options(titles),
                default=draft.solutions,
                required=True,
                key=_key("solutions"),
            )
            or draft.solutions
        )
        if draft.solutions == "tries":
            tries = {n: tr_plural("{count} try", "{count} tries", count=n) for n in range(1, MAX_TRIES + 1)}
            chosen = menu(
                tr("Tries"), **titled_options(tries), index=draft.tries - 1, key=_key("tries"), width=120
            )
            draft.tries = chosen or draft.tries
