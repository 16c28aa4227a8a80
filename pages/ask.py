"""Ask the room: a question on the projector, and what the students answered on their phones."""

from gda_ui.features.ask import ask_board, ask_on_arrival, question_panel, round_buttons, way_back
from gda_ui.shell import open_page
from gda_ui.views import ViewBoard

board = ask_board()
board.lecture.refresh()
tools, panel = open_page("ask", ViewBoard(board, board.subject), board.scene, keep_panel=True)
ask_on_arrival(board)

with tools:
    way_back(board)
    round_buttons(board)

with panel:
    question_panel(board)
