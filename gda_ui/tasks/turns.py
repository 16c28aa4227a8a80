"""A queue in which long tasks take turns, so that together they slow the server no more than one does."""

import threading
import time
from collections import deque

_TURN_SECONDS = 0.1
# A task that waits for something else during its turn must not hold up the others for ever.
_MAX_TURN_SECONDS = 2.0
# For each second that the rest of the server worked during a turn, the tasks rest this long.
_REST_FACTOR = 3
_MAX_REST_SECONDS = 0.5

_queue: deque["Place"] = deque()
_queue_changed = threading.Condition()


class Place:
    """One task's place in the queue. Use it only in that task's thread."""

    def __init__(self) -> None:
        self.thread: int | None = None
        self._turn_ends = 0.0
        self._others_before = 0.0

    def take_turn(self) -> None:
        """Return at once during this task's turn. After it, go to the back of the queue and wait."""
        if time.monotonic() < self._turn_ends:
            return
        if self._turn_ends:
            others_worked = max(_cpu_of_other_threads() - self._others_before, 0)
            time.sleep(min(_REST_FACTOR * others_worked, _MAX_REST_SECONDS))
        with _queue_changed:
            self.leave()
            self.thread = threading.get_ident()
            _queue.append(self)
            while _queue[0] is not self and _queue_changed.wait(_MAX_TURN_SECONDS):
                pass
        self._turn_ends, self._others_before = time.monotonic() + _TURN_SECONDS, _cpu_of_other_threads()

    def leave(self) -> None:
        with _queue_changed:
            if self in _queue:
                _queue.remove(self)
                self._turn_ends = 0.0
                _queue_changed.notify_all()


def end_turn() -> None:
    """Let the next task run, because the one in this thread is about to wait for it."""
    with _queue_changed:
        for place in [place for place in _queue if place.thread == threading.get_ident()]:
            place.leave()


def _cpu_of_other_threads() -> float:
    return time.process_time() - time.thread_time()
