"""The button and the dialog that make a question of the Explorer's scene."""

from collections.abc import Callable

import streamlit as st

from gda_ui.editor import titled_options
from gda_ui.links import ExerciseKeys, scene_query
from gda_ui.questions.kinds import KINDS, scene_kinds, scene_question
from gda_ui.scene import Scene
from gda_ui.solution import show_paragraphs
from gda_ui.text import caption, notice, tr
from gda_ui.widgets import open_dialog, quiet_button


def question_button(scene: Callable[[], Scene]) -> None:
    """The scene is read at the click, because a drag changes it without a run of the page."""
    title = tr("Make a question")
    if quiet_button(title, "edit_note"):
        open_dialog(title, lambda: _dialog_content(scene()), "medium")


def _dialog_content(scene: Scene) -> None:
    titles = {kind: KINDS[kind].title for kind in scene_kinds(scene)}
    if not titles:
        reason = tr(
            "There is nothing to work out here. Make the classes differ, and give each a prior above 0."
        )
        st.html(notice(reason))
        return
    kind = st.radio(tr("What to ask"), **titled_options(titles), horizontal=True)
    question = scene_question(kind, scene)
    with st.container(key="statement", border=True, gap="xsmall"):
        show_paragraphs(question.statement())
    if question.scene and len(question.scene.classes) < len(scene.classes):
        st.html(
            caption(tr("This question has only the chosen pair of classes, with priors that add up to 1."))
        )
    if scene.has_unequal_losses:
        st.html(caption(tr("This question ignores the scene’s costs and losses.")))
    st.html(caption(tr("On the Exercises page you can share the question, print it, or add it to homework.")))
    if st.button(tr("Open in Exercises"), type="primary"):
        st.switch_page("pages/exercises.py", query_params=ExerciseKeys.kind.write(kind) | scene_query(scene))
