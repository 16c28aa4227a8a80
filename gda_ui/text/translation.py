"""Every text that a visitor reads passes through here, as a whole template with named parameters.

Call these functions when the text is shown. A text that is made earlier, such as a constant or an
error from `gda`, is kept as a `Message` and given to `translate`.
"""

from gda.messages import Message, fill, plural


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
    several = text.plural_template if text.parameters.get("count") != 1 else None
    return fill(several or text.template, text.parameters, translate)
