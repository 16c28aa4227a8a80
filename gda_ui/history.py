"""A scene being edited, with undo and redo."""

from collections import deque
from dataclasses import replace

from gda_ui.scene import Scene

DEPTH = 100


class History:
    """The present scene and a bounded trail. A whole drag is one step; looking around is none."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.start = scene
        self._settled = scene
        self._past: deque[Scene] = deque(maxlen=DEPTH)
        self._future: list[Scene] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to go back to."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether an undone step can be taken again."""
        return bool(self._future)

    def edit(self, scene: Scene, *, final: bool = True) -> None:
        """Show the scene. It becomes a step once an edit is final."""
        self.scene = scene
        if not final:
            return
        if (scene.classes, scene.case) != (self._settled.classes, self._settled.case):
            # A copy, which leaves the cached model behind.
            self._past.append(replace(self._settled))
            self._future.clear()
        self._settled = scene

    def open(self, scene: Scene) -> None:
        """Start from another scene, which is then what reset returns to."""
        self.edit(scene)
        self.start = scene

    def follow_link(self, scene: Scene) -> None:
        """Open a link's scene. One already passed through, as by the Back button, is no new start."""
        trail = (*self._past, self._settled, *self._future)
        known = any(scene.classes == step.classes for step in trail) and len(trail) > 1
        (self.edit if known else self.open)(scene)

    def reset(self) -> None:
        """Return to the scene that was last opened."""
        self.edit(self.dressed(self.start))

    def undo(self) -> None:
        """Go back a step, if there is one."""
        self.edit(self.scene)
        if self._past:
            self._future.append(replace(self.scene))
            self.scene = self._settled = self.dressed(self._past.pop())

    def redo(self) -> None:
        """Take an undone step again, if there is one."""
        if self._future:
            self._past.append(replace(self.scene))
            self.scene = self._settled = self.dressed(self._future.pop())

    def dressed(self, scene: Scene) -> Scene:
        """Another scene, with the layers that are on now."""
        return replace(scene, layers=self.scene.layers, pinned=self.scene.pinned, seed=self.scene.seed)
