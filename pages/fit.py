"""The Fit page: learn the model from data."""

from gda_ui.data import controls as data_controls
from gda_ui.features.fit import controls
from gda_ui.features.fit.board import FitBoard
from gda_ui.shell.page import open_page
from gda_ui.widgets import session_object

session = data_controls.shared_data_session()
board = session_object("fit-board", lambda: FitBoard(session))
tools, panel = open_page("Fit", board, board.scene_on_show)

with tools:
    data_controls.point_tools(session)
    controls.actions(board)

with panel:
    data_controls.source_controls(session)
    controls.model_controls(board)
    controls.details(board)
    data_controls.credit(session)
