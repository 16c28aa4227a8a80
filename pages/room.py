"""The page of a room: a student answers the lecturer's questions."""

from gda_ui.features.lessons import prediction_plot
from gda_ui.features.room import RoomBoard, room_page
from gda_ui.rooms import open_store
from gda_ui.shell import open_bare_page
from gda_ui.stage import storage
from gda_ui.widgets import session_object

board = session_object("room-board", lambda: RoomBoard(open_store(), storage(), prediction_plot))
with open_bare_page("room", board):
    room_page(board)
