"""The page on which a student answers a room's questions, mostly on a phone.

- `board`: the room as this student last fetched it, and their answer
- `plots`: what the stage shows for a question, with the threshold or line to place
- `panel`: the form for the code, the question and its buttons
- `outcome`: the student's own result after the reveal
"""

from gda_ui.features.room.board import RoomBoard
from gda_ui.features.room.panel import room_page

__all__ = ["RoomBoard", "room_page"]
