"""Bytes to text."""

import codecs
import re

from gda.errors import InputError
from gda.messages import Message
from gda.phrases import quoted

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LEGACY_ENCODINGS = ["gb18030", "big5", "cp932", "cp949", "cp1251", "cp1253", "cp1255", "cp1256", "cp1252"]
_SAMPLE_SIZE = 2**16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1e]")
_MARKUP = re.compile(r"""\s*(<[?!]|<(html|table|meta)|\{\\rtf|%PDF|(\[\s*)?\{\s*"|\[\s*\[)""", re.IGNORECASE)
_NOT_A_TABLE = Message(
    "The file is not a table of text or a workbook. Save the data as CSV or as an Excel file."
)


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, with every line end as a line feed, and its encoding."""
    name = encoding or _guess_encoding(data)
    try:
        text = data.decode(name)
    except UnicodeError:
        if _CONTROL.search(data[:_SAMPLE_SIZE].decode("latin-1")) and not name.startswith("utf"):
            raise InputError(_NOT_A_TABLE) from None
        raise InputError(
            "The file is not valid {encoding}. Choose another encoding, or save it as UTF-8.", encoding=name
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            "{name} is not a text encoding. Try utf-8 or windows-1252.", name=quoted(name)
        ) from None
    text = text.rstrip("\0\x1a").replace("\ufeff", "").replace("\u200b", "")
    if 0 < text.count("\0") <= len(text) / 100 and not _CONTROL.search(text[:_SAMPLE_SIZE].replace("\0", "")):
        row = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            "Row {row} holds a NUL character, so the file may be damaged. Save it again.", row=row
        )
    if "\0" in text or _CONTROL.search(text, 0, _SAMPLE_SIZE) or _MARKUP.match(text, 0, _SAMPLE_SIZE):
        raise InputError(_NOT_A_TABLE)
    # A CSV writer on Windows that forgets binary mode doubles the carriage return.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), name


def _guess_encoding(data: bytes) -> str:
    for mark, name in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return name
    # In UTF-16 without a mark, every other byte of ASCII text is 0.
    start = data[:_SAMPLE_SIZE].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8" if _decodes(data, "utf-8") else _guess_legacy_encoding(data)


def _guess_legacy_encoding(data: bytes) -> str:
    """A detector needs whole sentences, and a table may hold two words, so rules decide the usual cases."""
    blocks = (data[at : at + _SAMPLE_SIZE] for at in range(0, len(data), _SAMPLE_SIZE))
    sample = next(block for block in blocks if not block.isascii())
    words = list(dict.fromkeys(re.findall(rb"[\x80-\xff@-z]+", sample)))
    non_ascii = b" ".join(word for word in words if not word.isascii())
    runs = re.findall(rb"[\x80-\xff]+", non_ascii)
    western = "windows-1252" if _decodes(data, "cp1252") else "latin-1"
    accents = sum(map(len, re.findall(rb"(?<=[A-Za-z])[\x80-\xff]{1,2}(?![\x80-\xff])", non_ascii)))
    high_bytes = sum(map(len, runs))
    # Common Chinese and Korean characters are pairs of bytes from 0xA0 up.
    low_bytes = len(re.findall(rb"[\x80-\x9f]", non_ascii))
    if not low_bytes and all(len(run) % 2 == 0 for run in runs):
        first_bytes = b"".join(run[::2] for run in runs)
        common_chinese = sum(0xB0 <= byte <= 0xD7 or byte <= 0xA3 for byte in first_bytes)
        # Korean syllables fill only the first part of the range of common Chinese characters.
        if len(first_bytes) >= 8 and max(first_bytes) <= 0xC8 and _decodes(data, "cp949"):
            return "cp949"
        if common_chinese >= 0.7 * len(first_bytes) and _decodes(data, "gb18030"):
            return "gb18030"
    is_japanese = len(re.findall(rb"[\x81-\x9f]", non_ascii)) > len(non_ascii) / 4
    if (max(map(len, runs)) <= 2 or accents > high_bytes / 2) and not is_japanese:
        return western

    from charset_normalizer import from_bytes

    matches = from_bytes(non_ascii, cp_isolation=_LEGACY_ENCODINGS)
    return next((match.encoding for match in matches if _decodes(data, match.encoding)), western)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeError:
        return False
    return True
