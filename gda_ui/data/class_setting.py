"""A setting that is about one data set's classes, and must not be applied to another's."""

import zlib
from typing import Generic, TypeVar

from gda_ui.data.chosen import ChosenData
from gda_ui.links import DataKeys, Query

T = TypeVar("T")


class ClassSetting(Generic[T]):
    """A value, such as typed priors, that applies only while the classes it was set for are shown.

    Each source of data has its own, so that a look at other data loses nothing.
    """

    def __init__(self, data: ChosenData, default: T) -> None:
        self._data, self._default = data, default
        self._values: dict[str, T] = {}
        self._checksums: dict[str, str | None] = {}  # None while it waits for whichever table is opened

    def get(self) -> T:
        """The value, or the default if other classes are shown."""
        source = self._data.choice.source
        if source not in self._values:
            return self._default
        checksum = _class_checksum(self._data)
        self._checksums[source] = self._checksums[source] or checksum
        return self._values[source] if checksum in (None, self._checksums[source]) else self._default

    def set(self, value: T) -> None:
        """Change the value, for the classes that are shown."""
        if value != self.get():
            self.open(value, {})

    def open(self, value: T, query: Query) -> None:
        """Take the value from a link whose data are already chosen."""
        source = self._data.choice.source
        linked = DataKeys.class_checksums.read(query) if source == "table" else ()
        # Any text is taken, because the data have changed and it is too late to refuse the link.
        self._checksums[source] = next(iter(linked), "")[:8] or _class_checksum(self._data)
        self._values[source] = value

    def query(self) -> dict[str, list[str]]:
        """The key that tells which table the value is for. A link holds none of a table's names."""
        if self.get() == self._default or self._data.choice.source != "table":
            return {}
        checksum = self._checksums["table"]
        return DataKeys.class_checksums.write((checksum,)) if checksum else {}


def _class_checksum(data: ChosenData) -> str | None:
    """What tells these classes from others of the same source; None if their table is not open."""
    if data.table_is_missing:
        return None
    parts: list[object] = [data.dataset.class_names]
    if data.choice.source == "sample":
        parts.append(data.history.scene.classes)
    elif data.choice.source == "table" and data.table:
        # Unrelated tables often call their classes 0 and 1.
        parts.append(data.table.numeric_columns)
    return f"{zlib.crc32(ascii(parts).encode()):08x}"
