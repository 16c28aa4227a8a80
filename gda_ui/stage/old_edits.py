# ALIAS: the whole file. It lets code for untyped edits work with typed ones.
# ruff: noqa
# type: ignore
from dataclasses import fields

from gda import InputError

KINDS = dict(
    mean="SetMean",
    cov="SetCovariance",
    prior="SetPrior",
    priors="SetPriors",
    classes="SetClasses",
    name="RenameClass",
    add="AddClass",
    remove="RemoveClass",
    probe="MoveProbe",
    segment="MoveSegment",
    point="MovePoint",
    erase="ErasePoint",
    view="SetView",
    fit="ResetView",
    undo="Undo",
    redo="Redo",
    restore="OpenLink",
    address="OpenLink",
    stored="LoadStorage",
    refresh="Refresh",
    rest="EndDrag",
) | {"add-point": "AddPoint"}


class OldEdit:
    def _replace(self, **changes):
        return __import__("dataclasses").replace(self, **changes)

    @property
    def kind(self):
        return next(kind for kind, name in KINDS.items() if name == type(self).__name__)

    @property
    def k(self):
        return getattr(self, "class_index", getattr(self, "row", 0))

    @property
    def value(self):
        parts = [
            getattr(self, f.name)
            for f in fields(self)
            if f.name not in ("final", "typed", "class_index", "row")
        ]
        return tuple(x for part in parts for x in (part if isinstance(part, tuple) else [part]))

    def numbers(self, count):
        if len(self.value) != count:
            raise InputError("That change no longer fits the scene. Try it again.")
        return list(self.value)

    def position(self, count):
        if not 0 <= self.k < count:
            raise InputError("What was changed is no longer there. Try it again.")
        return self.k


def upgraded(message):
    if "kind" not in message:
        return message
    k, v = message.get("k", 0), message.get("value", [])
    if not isinstance(v, list | tuple):
        return {}
    v = list(v)
    text = "".join(map(str, v))
    return dict(
        type=KINDS.get(str(message["kind"])),
        final=bool(message.get("final", True)),
        typed=any(isinstance(x, str) for x in v),
        class_index=k,
        row=k,
        last_saved=k,
        mean=v,
        cov=v,
        priors=v,
        parameters=v,
        at=v,
        view=v,
        start=v[:2],
        end=v[2:],
        prior=v[0] if len(v) == 1 else None,
        name=text,
        query=text,
        session=v[0] if v else None,
        items=v[-1] if v else None,
    )


class Edit:
    def __new__(cls, kind, k=0, value=(), final=True):
        from gda_ui.stage.edits import read_edit

        return read_edit(upgraded(dict(kind=kind, k=k, value=value, final=final)))
