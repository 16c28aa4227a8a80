"""Named matrices: MATLAB's variables, pasted or from a file, and sets of points in brackets."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain

import numpy as np

from gda.checks import Labels
from gda.errors import InputError
from gda.full_width import half_width
from gda.phrases import quoted, quoted_list
from gda.tables.limits import MAX_CELLS, TOO_MANY_CELLS
from gda.tables.splitting import Row
from gda.tables.vocabulary import may_be_class_name

_OPENING = r"(?:(?:np\.|numpy\.)?array)?[\[{(]"
_NAME = rf"(?:^|(?<=[;,}}\]]))[ >]{{0,9}}(\w[\w .-]{{0,40}}?) ?[:=]\s{{0,9}}(?={_OPENING})"
_START = re.compile(rf"{_NAME}|\A\s*{_OPENING}", re.MULTILINE)
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")


def find_matrices(text: str) -> dict[str, Labels]:
    """The matrices in `X = [1 2; 3 4]` or `A: {(1, 2), (3, 4)}`, or none if it is other text."""
    if not _START.search(half_width(text[:2000])):
        return {}
    text = re.sub(r"(?m)(?:^|(?<=[\s;]))[%#].*|\.\.\. *\n", "", half_width(text).replace("、", ","))
    start, *named = re.split(_NAME, text, flags=re.MULTILINE)
    unnamed = enumerate(re.split(r"(?<=\})[\s,;]*(?=\{)", start), 1)
    matrices = {}
    for name, body in zip(named[::2], named[1::2], strict=True) if named else unnamed:
        groups = _INNERMOST.findall(body)
        if not groups or re.search(r"\d", _INNERMOST.sub("", body)):
            return {}
        lines = groups if len(groups) > 1 else re.split(r"[;\n]", groups[0])
        rows = [cells for line in lines if (cells := re.findall(r"""(?:'[^']*'|"[^"]*"|[^\s,;]+)""", line))]
        if len(set(map(len, rows))) != 1 or str(name) in matrices:
            raise InputError(
                "{name} must be given once, with the same number of values in each row or point.",
                name=quoted(name),
            )
        matrix = np.strings.strip(np.array(rows, dtype="T"), "'\"")
        matrices[str(name)] = matrix.T if re.search(r"\]\.?'[\s;]*\Z", body) and len(groups) == 1 else matrix
    return matrices


def arrange(matrices: dict[str, Labels], wanted: object) -> tuple[dict[str, Iterator[Row]], tuple[str, ...]]:
    """One table, or one for each class; and the names of the matrices that a user may choose from."""
    if sum(matrix.size for matrix in matrices.values()) > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
    vectors = {name: matrix.ravel() for name, matrix in matrices.items() if 1 in matrix.shape}
    choices = tuple(name for name in matrices if name not in vectors)
    name = choices[wanted] if isinstance(wanted, int) and 0 <= wanted < len(choices) else wanted
    if choices and wanted is not None and name not in choices:
        raise no_such_sheet(wanted, choices)
    if choices:
        name = str(name or max(choices, key=lambda name: matrices[name].size))
        for matrix in matrices[name], matrices[name].T:
            # Of ytrain and ytest, the one whose name is more like Xtrain goes with it.
            if fitting := [other for other, vector in vectors.items() if len(vector) == len(matrix)]:
                others = get_close_matches(name, fitting, 1, 0) if len(choices) > 1 else fitting
                names = [*(f"x{j + 1}" for j in range(matrix.shape[1])), *others]
                return {name: _rows([matrix, *(vectors[other] for other in others)], names)}, choices
        chosen = choices if wanted is None else [name]
        return {name: _rows([matrices[name]]) for name in chosen}, choices if len(choices) > 1 else ()
    if len(vectors) == 1:
        return {name: _rows([matrix]) for name, matrix in matrices.items()}, ()
    has_classes = any(may_be_class_name(name) or len(set(v)) <= len(v) / 2 for name, v in vectors.items())
    are_classes = all(map(may_be_class_name, vectors))
    if has_classes and not are_classes and len(set(map(len, vectors.values()))) == 1:
        return {"": _rows(list(vectors.values()), list(vectors))}, ()
    return {name: _rows([vector]) for name, vector in vectors.items()}, ()


def no_such_sheet(wanted: object, names: tuple[str, ...]) -> InputError:
    return InputError(
        "The workbook has no sheet {name}. Choose from {names}.",
        name=quoted(wanted),
        names=quoted_list(names),
    )


def _rows(columns: list[Labels], names: list[str] | None = None) -> Iterator[Row]:
    cells = np.column_stack([column.astype("T") for column in columns])
    return enumerate(chain([names] if names else [], (row.tolist() for row in cells)), 1)
