"""Messages for users. Each keeps its template and parameters, so that the app can translate it."""

from collections.abc import Callable, Mapping
from typing import Any, Self

__all__ = ["Message", "fill", "plural"]


class Message(str):
    """An English message that also knows the template and the parameters that it was made from.

    The template is a literal, whole sentence or phrase, with named fields in `str.format` syntax.
    A parameter can be another Message, or a tuple, which is written as a list with commas.

    >>> message = Message("Class {name} has no rows.", name="cod")
    >>> message, message.template, message.parameters
    ('Class cod has no rows.', 'Class {name} has no rows.', {'name': 'cod'})
    """

    template: str
    plural_template: str | None
    parameters: Mapping[str, Any]

    def __new__(cls, template: str, plural_template: str | None = None, /, **parameters: object) -> Self:
        chosen = template if plural_template is None or parameters["count"] == 1 else plural_template
        message = super().__new__(cls, fill(chosen, parameters))
        message.template, message.plural_template, message.parameters = template, plural_template, parameters
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, str | None], dict[str, Any]]:
        return (self.template, self.plural_template), dict(self.parameters)


def plural(singular: str, several: str, /, *, count: int, **parameters: object) -> Message:
    """A message whose wording depends on a count.

    >>> plural("{count:,} row", "{count:,} rows", count=1200)
    '1,200 rows'
    """
    return Message(singular, several, count=count, **parameters)


def fill(
    template: str,
    parameters: Mapping[str, object],
    render: Callable[[Message], str] = str,
    separator: str = ", ",
) -> str:
    """The template with its parameters put in. `render` writes those that are messages themselves."""

    def written(value: object) -> object:
        if isinstance(value, tuple):
            return separator.join(str(written(item)) for item in value)
        return render(value) if isinstance(value, Message) else value

    # Text without parameters is not a format string, so it may hold braces.
    if not parameters:
        return template
    return template.format_map({name: written(value) for name, value in parameters.items()})
