"""A setting that is about one data set's classes, and must not be applied to another's."""

import zlib
from typing import Generic, TypeVar

from gda_ui.data.session import DataSession
from gda_ui.links.query import Query

T = TypeVar("T")


class ClassSetting(Generic[T]):
    """A value, such as typed priors, that applies only while the classes it was set for are on show."""

    def __init__(self, session: DataSession, default: T) -> None:
        self._desk, self._default = session, default
        self._value, self._source = default, ""
        self._checksum: str | None = None  # None while it waits for whichever table is opened

    def get(self) -> T:
        """The value, or the default if other classes are on show."""
        if self._source != self._desk.choice.source:
            return self._default
        checksum = _checksum(self._desk)
        self._checksum = self._checksum or checksum
        return self._value if checksum in (None, self._checksum) else self._default

    def set(self, value: T) -> None:
        """Change the value, for the classes on show."""
        if value != self.get():
            self._value, self._source = value, self._desk.choice.source
            self._checksum = _checksum(self._desk)

    def open(self, value: T, query: Query) -> None:
        """Take the value from a link whose data are already on the desk."""
        self._value, self._source = value, self._desk.choice.source
        # Read leniently, because the desk has changed and it is too late to refuse the link.
        linked = query.get("classes", [""])[0] if self._source == "table" else ""
        self._checksum = linked[:8] or _checksum(self._desk)

    def query(self) -> Query:
        """The key that tells which table the value is for. A link holds none of a table's names."""
        if self.get() == self._default or self._source != "table" or not self._checksum:
            return {}
        return {"classes": [self._checksum]}


def _checksum(session: DataSession) -> str | None:
    """What tells these classes from others of the same source; None if their table is not open."""
    source = session.choice.source
    if source == "table" and session.table is None:
        return None
    marks: list[object] = [session.dataset.class_names]
    if source == "sample":
        marks.append(session.history.scene.classes)
    elif source == "table" and session.table:
        # Unrelated tables often call their classes 0 and 1.
        marks.append(session.table.feature_names)
    return f"{zlib.crc32(ascii(marks).encode()):08x}"
