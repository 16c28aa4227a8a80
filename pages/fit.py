"""The Fit page: learn the model from data."""

from gda_ui.data import controls as data_controls
from gda_ui.features.fit import controls
from gda_ui.features.fit.board import FitBoard
from gda_ui.shell.page import open_page
from gda_ui.widgets import kept

desk = data_controls.shared_desk()
board = kept("fit-board", lambda: FitBoard(desk))
tools, panel = open_page("Fit", board, board.scene_on_show)

with tools:
    data_controls.point_tools(desk)
    controls.actions(board)

with panel:
    data_controls.source_controls(desk)
    controls.model_controls(board)
    controls.details(board)
    data_controls.credit(desk)
