"""The editable scene with its verdict and controls, which the Explorer, Risk and Lessons share.

- `board`: the scene on the stage, and the edits to it.
- `verdict`, `probe`: the boundary in words, and Bayes' rule at one point.
- `controls`, `help`: the widgets.
"""

from gda_ui.editor.board import SceneBoard, blank_picture, edited
from gda_ui.editor.controls import (
    case_switch,
    dimension_switch,
    examples_menu,
    history_buttons,
    layers_menu,
    menu,
    pair_picker,
    resample_button,
    scene_pair_picker,
    segments,
    shared_history,
    titled_options,
)
from gda_ui.editor.help import help_menu
from gda_ui.editor.probe import probe_at
from gda_ui.editor.verdict import (
    bayes_figure,
    case_title,
    describe_boundary,
    equation_digits,
    equation_paragraph,
    model_class_tag,
    pair_title,
)

__all__ = [
    "SceneBoard", "bayes_figure", "blank_picture", "case_switch", "case_title", "describe_boundary",
    "dimension_switch",
    "edited",
    "equation_digits", "equation_paragraph", "examples_menu", "help_menu", "history_buttons", "layers_menu",
    "menu", "model_class_tag", "pair_picker", "pair_title", "probe_at", "resample_button",
    "scene_pair_picker", "segments", "shared_history", "titled_options",
]  # fmt: skip
