"""Read a test table for a training table: which column is which feature, and which class is which.

Names decide, as `gda_ui.data.matching` compares them. Where they do not match, a guess is shown
in a control, and the visitor has the last word.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from gda import InputError
from gda.messages import Message
from gda.phrases import quoted_list
from gda_ui.data.dataset import Dataset
from gda_ui.data.holdout import is_named_for_testing
from gda_ui.data.matching import match_names, match_test_table
from gda_ui.data.upload.reading import Pairing, ReadRequest, ReadResult, parse, with_table

_PART = r"(?<![a-z])(?:train|test)(?:ing)?|(?:训练|测试)(?:集|样本)?"
_NUMBERED_PART = rf"(?:{_PART})\d*"


def read_test_table(
    request: ReadRequest,
    earlier: ReadResult | None,
    training: Dataset,
    training_label: str | None = None,
) -> ReadResult:
    """Like `read`, but the dataset has the training table's names. `training_label` is its class column."""
    result = parse(request, earlier)
    if sheet := _test_sheet(result):
        request = request.with_format(replace(request.format, sheet=sheet))
        result = parse(request, result)
    if result.problem or not result.parsed:
        return result
    label = request.label or _same_class_column(result, training_label)
    offered = [
        column.name for column in result.parsed.columns if column.number_count and column.name != label
    ]
    wanted = training.feature_names
    columns = _by_name(wanted, offered if _are_named(wanted) else ())
    in_doubt = [name for name, column in columns.items() if column is None]
    if in_doubt:
        guessed = with_table(result, label, None, min_classes=1)
        if not guessed.table:
            return guessed
        label, found = guessed.table.label_name or label, guessed.table.feature_names
        if len(found) == len(wanted) and not (_are_named(found) and _are_named(wanted)):
            columns = dict(zip(wanted, found, strict=True))
        elif not _are_named(wanted):
            columns = _by_name(wanted, found)
        columns |= {name: request.column_pairs[name] for name in in_doubt if name in request.column_pairs}
        if all(name == column for name, column in columns.items()) and not request.column_pairs:
            in_doubt = []
        if problem := _column_problem(columns, found):
            pairing = Pairing({name: columns[name] for name in in_doubt}, {})
            return replace(guessed, dataset=None, problem=problem, pairing=pairing)
    result = with_table(result, label, tuple(column for column in columns.values() if column), min_classes=1)
    return _with_training_names(result, training, {name: columns[name] for name in in_doubt})


def _test_sheet(result: ReadResult) -> str | None:
    """The one sheet or matrix that is named for testing, if the reader had to choose one."""
    if result.request.format.sheet is not None or not (result.parsed and result.parsed.format.sheet):
        return None
    named = [name for name in result.sheets if is_named_for_testing(name)]
    return named[0] if len(named) == 1 else None


def guess_class(name: str, training_classes: Sequence[str]) -> str | None:
    """The one training class that a name abbreviates, spells out, or has among its words.

    >>> [guess_class(name, ["FEMALE", "MALE"]) for name in ("m", "test_male", "Females", "1")]
    ['MALE', 'MALE', 'FEMALE', None]
    """

    def is_short_for(short: list[str], long: list[str]) -> bool:
        # "m" is short for "male", and 男 for 男生, but 1 is not short for 10.
        return len(short) == len(long) == 1 and short[0].isalpha() and long[0].startswith(short[0])

    def fits(other: str) -> bool:
        ours, theirs = _words(name), _words(other)
        if ours == theirs:
            return bool(ours)
        ours, theirs = _words(name, _NUMBERED_PART), _words(other, _NUMBERED_PART)
        return is_short_for(ours, theirs) or is_short_for(theirs, ours)

    found = [other for other in training_classes if fits(other)]
    return found[0] if len(found) == 1 else None


def _words(name: str, ignored: str = _PART) -> list[str]:
    """A name's words and its sign, without the words that only say which part of the data it is."""
    return re.findall(r"[^\W_]+|^[-+−]|[-+−]$", re.sub(ignored, " ", name.casefold()))


def _are_named(columns: Sequence[str]) -> bool:
    """Whether a file gave the columns their names. The reader's own, such as "Column 1", are Messages."""
    return not all(isinstance(name, Message) for name in columns)


def _by_name(names: Sequence[str], among: Sequence[str]) -> dict[str, str | None]:
    positions = match_names(names, among)
    return {name: None if at is None else among[at] for name, at in zip(names, positions, strict=True)}


def _same_class_column(result: ReadResult, training_label: str | None) -> str | None:
    parsed = result.parsed_labels or result.parsed
    if not (parsed and training_label and _are_named([training_label])) or parsed.class_column:
        return None
    return _by_name([training_label], [column.name for column in parsed.columns])[training_label]


def _column_problem(columns: dict[str, str | None], found: Sequence[str]) -> Message | None:
    if missing := [name for name, column in columns.items() if column is None]:
        return Message(
            "The test table has no column for {missing}; its features are {found}. "
            "Say below which is which, or leave out of the training table what the test table lacks.",
            missing=quoted_list(missing),
            found=quoted_list(found),
        )
    chosen = list(columns.values())
    if twice := [name for name, column in columns.items() if chosen.count(column) > 1]:
        return Message("{names} have the same column. Choose one for each.", names=quoted_list(twice))
    return None


def _pair_classes(
    names: Sequence[str], among: Sequence[str], answers: Mapping[str, str | None]
) -> dict[str, str | None]:
    """The visitor's answer for each name, or else a guess.

    Once a guess shows that the tables name their classes differently, the last name gets the last class.
    Without that sign, an unknown name is more likely a class that the training table lacks.
    """
    guesses = {name: guess_class(name, among) for name in names}
    pairs = {name: answers.get(name, guess) for name, guess in guesses.items()}
    names_left = [name for name, other in pairs.items() if other is None]
    classes_left = [other for other in among if other not in pairs.values()]
    if any(guesses.values()) and len(names_left) == len(classes_left) == 1 and names_left[0] not in answers:
        pairs[names_left[0]] = classes_left[0]
    return pairs


def _with_training_names(result: ReadResult, training: Dataset, columns: dict[str, str | None]) -> ReadResult:
    test, answers = result.dataset, result.request.class_pairs
    if test is None:
        return replace(result, pairing=Pairing(columns, {}))
    by_name = _by_name(test.class_names, training.class_names)
    # A class that the test table has under its own name is not what another name stands for.
    free = [name for name in training.class_names if name not in by_name.values()]
    classes = _pair_classes([name for name, found in by_name.items() if found is None], free, answers)
    names = [by_name[name] or classes[name] or name for name in test.class_names]
    distinct = tuple(dict.fromkeys(names))
    positions = np.array([distinct.index(name) for name in names], np.intp)
    test = replace(
        test, feature_names=training.feature_names, class_names=distinct, classes=positions[test.classes]
    )
    doubts: list[str] = []
    if columns and not result.request.column_pairs:
        doubts.append(Message("One table does not name its columns, so they were matched by their order."))
    if any(name not in answers for name, found in classes.items() if found):
        doubts.append(Message("The classes have other names in the training table. Check the pairs below."))
    try:
        doubts += match_test_table(training, test).notes
    except InputError:
        problem = Message(
            "The test table’s classes are {test}, but the training table’s are {training}. "
            "Say below which is which.",
            test=quoted_list(distinct),
            training=quoted_list(training.class_names),
        )
        return replace(result, dataset=None, problem=problem, pairing=Pairing(columns, classes))
    return replace(result, dataset=test, pairing=Pairing(columns, classes, tuple(doubts)))
