"""Every text that a visitor reads passes through here, as a whole template with named parameters.

Call `tr` when the text is shown. A text that is made earlier, such as a constant or an error from
`gda`, is kept as a `Message` and given to `translate`.

The language belongs to the present thread, and so to one run of one visitor's page. A function that
Streamlit calls later, in another thread, must be wrapped in `in_current_language`.
"""

import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from gda.messages import Message, fill, plural
from gda_ui.text.catalogs import ENGLISH, catalog

P = ParamSpec("P")
T = TypeVar("T")

_language = ContextVar("language", default=ENGLISH)
# Translators: what stands between these two fields separates the items of every list.
_LIST = Message("{item}, {next_item}", item="", next_item="")
# A template has spaces beside a field that may hold "ω₁", but no space belongs between Chinese characters.
# Those spaces are marked before the fields are filled, so that spaces in a user's text stay.
_SPACE_BESIDE_FIELD = re.compile(r" (?=\{)|(?<=\}) ")
_MARK = "\ufdd0"  # Unicode keeps this code for use inside programs.
_CHINESE = "[\u3001-\u9fff\uff01-\uff1f]"
_MARK_INSIDE_CHINESE = re.compile(f"(?<={_CHINESE}){_MARK}(?={_CHINESE})")


def current_language() -> str:
    return _language.get()


def set_language(language: str) -> None:
    """Translate into one of `languages()` from now on, in this thread."""
    _language.set(language)


def in_current_language(function: Callable[P, T]) -> Callable[P, T]:
    """The function, made to use the present language whichever thread calls it."""
    language = current_language()

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        before = _language.set(language)
        try:
            return function(*arguments, **keywords)
        finally:
            _language.reset(before)

    return call


def tr(template: str, /, **parameters: object) -> str:
    """A literal template with its parameters put in. They are not escaped."""
    return translate(Message(template, **parameters))


def tr_plural(singular: str, several: str, /, *, count: int, **parameters: object) -> str:
    """The same for a text whose wording depends on a count."""
    return translate(plural(singular, several, count=count, **parameters))


def translate(text: str) -> str:
    """A Message as it is shown. Any other text, such as a name that a user typed, stays as it is."""
    if not isinstance(text, Message):
        return text
    # gettext would answer an empty text with the catalog's header.
    if current_language() == ENGLISH or not text.template:
        return str(text)
    messages = catalog(current_language())
    if text.plural_template is None:
        template = messages.gettext(text.template)
    else:
        template = messages.ngettext(text.template, text.plural_template, text.parameters["count"])
    separator = messages.gettext(_LIST.template).format_map(_LIST.parameters)
    filled = fill(_SPACE_BESIDE_FIELD.sub(_MARK, template), text.parameters, translate, separator)
    return _MARK_INSIDE_CHINESE.sub("", filled).replace(_MARK, " ")
