"""The interface between a page and the stage."""

from collections.abc import Hashable
from typing import Protocol

from gda_ui.links import Query
from gda_ui.stage.edits import Edit
from gda_ui.stage.picture import Picture


class Board(Protocol):
    """A page's state: it takes edits and gives pictures. It needs no Streamlit."""

    name: str

    def apply(self, edit: Edit) -> None:
        """Make a change, or raise InputError and leave everything as it was."""

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:
        """What to show on a stage of this width-to-height ratio. It is not at rest during a drag."""

    def query(self) -> Query:
        """The state as the keys of a link."""

    def open(self, query: Query) -> None:
        """Take the state from a link, or raise InputError and leave everything as it was."""

    def rerun_key(self) -> Hashable:
        """All that the page's own widgets show. The page reruns only when an edit changes this."""
