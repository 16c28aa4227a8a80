"""The tasks whose results depend only on a link. Visitors who open the same link wait for the same task."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from gda_ui.limits import MAX_SHARED_RESULTS
from gda_ui.tasks.task import Task

T = TypeVar("T")


class SharedTasks:
    """The tasks that were asked for most recently. Their keys and results must be small."""

    def __init__(self) -> None:
        self.tasks: OrderedDict[Hashable, Task[Any]] = OrderedDict()
        self._lock = threading.Lock()

    def join(self, key: Hashable, work: Callable[[], T]) -> Task[T]:
        """The task with this key, which is started unless it runs or has a result."""
        with self._lock:
            task = self.tasks.get(key)
            if task is None or task.is_stopped or task.error:
                task = self.tasks[key] = Task(work)
            task.visitor_count += 1
            self.tasks.move_to_end(key)
            if len(self.tasks) > MAX_SHARED_RESULTS:
                # Every visitor has some short tasks, and those must not push out the long ones.
                short = (old for old, kept in self.tasks.items() if kept.has_ended and not kept.is_long)
                del self.tasks[next(short, next(iter(self.tasks)))]
            return task

    def leave(self, key: Hashable, task: Task[Any]) -> None:
        """Stop waiting for a task. When nobody waits, it is kept only if it took long to reach its result."""
        with self._lock:
            task.visitor_count -= 1
            is_worth_keeping = task.has_ended and task.is_long and not task.error
            if not (task.visitor_count or is_worth_keeping):
                task.stop()
                if self.tasks.get(key) is task:
                    del self.tasks[key]


SHARED_TASKS = SharedTasks()
