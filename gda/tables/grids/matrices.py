"""Named matrices: MATLAB's variables, pasted or from a file, and sets of points in brackets."""

import re
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain

import numpy as np

from gda.checks import Labels
from gda.errors import InputError
from gda.full_width import half_width
from gda.memory import reserve_memory
from gda.phrases import quoted
from gda.progress import checkpoint
from gda.tables.grids.splitting import Grid
from gda.tables.limits import MAX_CELLS, TOO_MANY_CELLS
from gda.tables.vocabulary import TEST_NAME, TRAINING_NAME, may_be_class_name

_OPENING = r"(?:(?:np\.|numpy\.)?array)?[\[{(]"
_NAME = rf"(?:^|(?<=[;,}}\]]))[ >]{{0,9}}(\w[\w .-]{{0,40}}?) ?[:=]\s{{0,9}}(?={_OPENING})"
_START = re.compile(rf"{_NAME}|\A\s*{_OPENING}", re.MULTILINE)
_CELL = re.compile(r"""'[^']*'|"[^"]*"|[^\s,;]+""")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_BATCH_CELLS = 20_000


def find_matrices(text: str) -> dict[str, Labels]:
    """The matrices in `X = [1 2; 3 4]` or `A: {(1, 2), (3, 4)}`, or none if it is other text."""
    if not _START.search(half_width(text[:2000])):
        return {}
    # Besides the text's copies, each row takes a string, and each cell 16 bytes.
    row_count = sum(map(text.count, "\n;[("))
    cell_count = min(sum(map(text.count, " ,\t，、")) + row_count, len(text) // 2)
    reserve_memory(4 * sys.getsizeof(text) + 60 * row_count + 16 * cell_count)
    # MATLAB's comments, and its marks of a continued line.
    text = re.sub(r"(?m)(?:^|(?<=[\s;]))[%#].*|\.\.\. *\n", "", half_width(text).replace("、", ","))
    # The pieces are the text before the first name, and then names and bodies in turn.
    pieces = re.split(_NAME, text, flags=re.MULTILINE)
    names, bodies = pieces[1::2], pieces[2::2]
    if not names:
        bodies = re.split(r"(?<=\})[\s,;]*(?=\{)", text)
        names = [str(k + 1) for k in range(len(bodies))]
    matrices = {}
    for name, body in zip(names, bodies, strict=True):
        groups = _INNERMOST.findall(body)
        if not groups or re.search(r"\d", _INNERMOST.sub("", body)):
            return {}
        lines = groups if len(groups) > 1 else re.split(r"[;\n]", groups[0])
        rows = list(filter(_CELL.search, lines))
        lengths = {len(_cells(row)) for row in rows}
        if len(lengths) != 1 or name in matrices:
            raise InputError(
                "{name} must be given once, with the same number of values in each row or point.",
                name=quoted(name),
            )
        matrix = np.empty((len(rows), lengths.pop()), dtype="T")
        for number, row in enumerate(rows):
            matrix[number] = [cell.strip("'\"") for cell in _cells(row)]
        is_transposed = len(groups) == 1 and re.search(r"\]\.?'[\s;]*\Z", body)
        matrices[name] = matrix.T if is_transposed else matrix
    return matrices


def _cells(row: str) -> list[str]:
    checkpoint()
    return _CELL.findall(row)


def matrix_grids(matrices: dict[str, Labels], wanted: object) -> tuple[dict[str, Grid], tuple[str, ...]]:
    """One grid, or one for each class; and the names of the matrices that a user may choose from."""
    if sum(matrix.size for matrix in matrices.values()) > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
    vectors = {name: matrix.ravel() for name, matrix in matrices.items() if 1 in matrix.shape}
    choices = tuple(name for name in matrices if name not in vectors)
    if not choices:
        if _are_columns(vectors):
            return {"": _grid(list(vectors.values()), list(vectors))}, ()
        # A lone vector stays as it is written, since it may be one new point.
        return {name: _grid([v]) for name, v in (matrices if len(vectors) == 1 else vectors).items()}, ()
    chosen = [name for position, name in enumerate(choices) if wanted in (None, name, position)]
    if not chosen:
        return {}, choices
    training = [name for name in chosen if re.search(TRAINING_NAME, name)]
    not_test = [name for name in chosen if not re.search(TEST_NAME, name)]
    largest = max(training or not_test or chosen, key=lambda name: matrices[name].size)
    for matrix in matrices[largest], matrices[largest].T:
        fitting = [name for name, vector in vectors.items() if len(vector) == len(matrix)]
        if len(choices) > 1:
            # Of ytrain and ytest, the one whose name is more like Xtrain goes with it.
            fitting = get_close_matches(largest, fitting, n=1, cutoff=0)
        if fitting:
            names = [f"x{j + 1}" for j in range(matrix.shape[1])] + fitting
            return {largest: _grid([matrix, *(vectors[name] for name in fitting)], names)}, choices
    return {name: _grid([matrices[name]]) for name in chosen}, choices if len(choices) > 1 else ()


def _are_columns(vectors: dict[str, Labels]) -> bool:
    """Whether the vectors are the features and the class of one table, and not a class each."""
    if len(vectors) < 2 or len(set(map(len, vectors.values()))) > 1 or all(map(may_be_class_name, vectors)):
        return False
    return any(may_be_class_name(name) or len(set(v)) <= len(v) / 2 for name, v in vectors.items())


def _grid(columns: list[Labels], names: list[str] | None = None) -> Grid:
    return enumerate(chain([names] if names else [], _rows(columns)), 1)


def _rows(columns: list[Labels]) -> Iterator[list[str]]:
    """The rows of matrices and vectors that stand side by side, made into text a few at a time."""
    step = _BATCH_CELLS // sum(column[:1].size for column in columns) + 1
    for start in range(0, len(columns[0]), step):
        yield from np.column_stack([column[start : start + step].astype("T") for column in columns]).tolist()
