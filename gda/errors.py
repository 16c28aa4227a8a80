"""The error that bad input raises."""

from collections.abc import Mapping
from typing import Any

from gda.messages import Message

__all__ = ["InputError"]


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the remedy.

    It takes a template and its parameters, or a finished `Message`. `str(error)` is always English.

    >>> error = InputError("The prior of {name} is negative. Use 0 or more.", name="cod")
    >>> str(error), error.parameters
    ('The prior of cod is negative. Use 0 or more.', {'name': 'cod'})
    """

    def __init__(self, template: str = "", /, **parameters: object) -> None:
        self.message = template if isinstance(template, Message) else Message(str(template), **parameters)
        super().__init__(self.message)

    @property
    def template(self) -> str:
        """The message before its parameters are put in."""
        return self.message.template

    @property
    def parameters(self) -> Mapping[str, Any]:
        """The values of the template's fields, by name."""
        return self.message.parameters
