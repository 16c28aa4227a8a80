"""Labelled points, from whatever source."""

import secrets
from dataclasses import dataclass, field

import gda
from gda.checks import Floats, Indices


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows of features, each with its class. All its text is plain, and may be a user's."""

    name: str
    features: Floats  # (n, d)
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    note: str = ""  # the credit, or how the file was read
    rows: Indices | None = None  # (n,), each row's number in its file, from 1
    truth: gda.Model | None = None  # what the rows were drawn from, if that is known
    version: str = field(default_factory=lambda: secrets.token_hex(4), init=False)
