"""The Explorer: drag the classes and watch the decision boundary."""

import streamlit as st

from gda_ui.editor import controls as scene_controls
from gda_ui.editor.board import SceneBoard
from gda_ui.features.explorer.solution_dialog import solution_button
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import slot

history = scene_controls.shared_history()
tools, panel = open_page("Explorer", SceneBoard(history), lambda: history.scene)

with tools:
    scene_controls.layers_menu(history)
    scene_controls.history_buttons(history)
    solution_button(history)
    scene_controls.help_menu()

with panel:
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        scene_controls.case_switch(history)
        scene_controls.examples_menu(history)
    scene_controls.scene_pair_picker(history)
    # With many classes the cards go last, so that what changes during a drag stays in sight.
    live = ["priors", "probe-fields", "probe"]
    for name in ["cards", *live] if len(history.scene.classes) == 2 else [*live, "cards"]:
        slot(name)
