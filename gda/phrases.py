"""Users' texts, lists and runs of sentences, as parameters of messages."""

from collections.abc import Sequence
from functools import reduce

from gda.messages import Message

__all__ = ["listed", "quoted", "quoted_list", "sentences"]

_MAX_QUOTED_LENGTH = 40


def quoted(value: object) -> Message:
    """A user's text in quotation marks, cut short if it is long."""
    text = value if isinstance(value, str) else str(value)
    if len(text) > _MAX_QUOTED_LENGTH:
        text = text[: _MAX_QUOTED_LENGTH - 1] + "…"
    return Message("“{text}”", text=text)


def listed(items: Sequence[str], limit: int = 6) -> str:
    """The items as a list in a sentence. Those beyond the limit are only counted.

    >>> listed(["a", "b", "c"]), listed(["a", "b", "c"], limit=1)
    ('a, b and c', 'a and 2 more')
    """
    if len(items) > limit:
        return Message("{items} and {count:,} more", items=tuple(items[:limit]), count=len(items) - limit)
    if len(items) > 1:
        return Message("{items} and {last}", items=tuple(items[:-1]), last=items[-1])
    return items[0] if items else ""


def quoted_list(texts: Sequence[str]) -> str:
    return listed([quoted(text) for text in texts])


def sentences(*parts: Message) -> Message:
    """One or more whole sentences, one after another."""
    return reduce(lambda first, second: Message("{first} {second}", first=first, second=second), parts)
