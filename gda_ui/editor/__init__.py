"""The editable scene with its verdict and controls, which the Explorer, Risk and Lessons share."""

from gda_ui.editor.board import SceneBoard, blank_picture, edited
from gda_ui.editor.controls import (
    case_switch,
    examples_menu,
    help_menu,
    history_buttons,
    layers_menu,
    pair_picker,
    resample_button,
    scene_pair_picker,
    shared_history,
)
from gda_ui.editor.probe import probe_at
from gda_ui.editor.verdict import (
    bayes_figure,
    boundary_equation,
    case_title,
    describe_boundary,
    equation_digits,
    model_class_tag,
)

__all__ = [
    "SceneBoard", "bayes_figure", "blank_picture", "boundary_equation", "case_switch", "case_title",
    "describe_boundary", "edited", "equation_digits", "examples_menu", "help_menu", "history_buttons",
    "layers_menu", "model_class_tag", "pair_picker", "probe_at", "resample_button", "scene_pair_picker",
    "shared_history",
]  # fmt: skip
