"""The pictures that are the same for a whole class, such as a lesson's step before anyone changes it.

They are kept as JSON, so they hold on to nothing of the visitor who first asked for them.
"""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from gda_ui.limits import MAX_SHARED_PICTURE_LENGTH, MAX_SHARED_PICTURES


class SharedPictures:
    """The pictures that were asked for most recently."""

    def __init__(self) -> None:
        self._texts: OrderedDict[Hashable, str] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> str | None:
        with self._lock:
            if key in self._texts:
                self._texts.move_to_end(key)
            return self._texts.get(key)

    def keep(self, key: Hashable, text: str) -> None:
        """Keep a picture, unless it is too long."""
        with self._lock:
            if len(text) <= MAX_SHARED_PICTURE_LENGTH:
                self._texts[key] = text
            if len(self._texts) > MAX_SHARED_PICTURES:
                self._texts.popitem(last=False)


SHARED_PICTURES = SharedPictures()
