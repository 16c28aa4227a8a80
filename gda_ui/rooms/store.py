"""What a lecturer and a student can do in a room. Whatever is refused raises InputError.

A browser is known by a random id that it made itself, and never by its address, which a hall shares.
"""

import hashlib
import hmac
import math
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple, TypeAlias

from gda import InputError
from gda.messages import plural
from gda_ui import limits
from gda_ui.rooms.codes import new_code, read_code, spaced_code, typed_digits
from gda_ui.rooms.database import transaction
from gda_ui.rooms.questions import Answer, Question
from gda_ui.rooms.records import read_answer, read_question, write_answer, write_question

State: TypeAlias = Literal["open", "closed", "revealed"]


class NoRoomError(InputError):
    """The room has ended or expired, or it belongs to another lecturer."""


@dataclass(frozen=True)
class RoomKey:
    """What the lecturer's browser keeps. The code is public, and the secret must never be shown."""

    code: str
    secret: str = field(repr=False)


class Round(NamedTuple):
    """One asking of a question."""

    number: int  # in the room, from 1
    attempt: int  # 1, or 2 when the question is asked again, and so on
    state: State
    question: Question
    answer_count: int

    @property
    def first_number(self) -> int:
        """The number of the round in which this question was first asked."""
        return self.number - self.attempt + 1


class StudentView(NamedTuple):
    """A room as one student finds it. The question holds its answer, which the page must keep back."""

    code: str
    round: Round | None  # None before the first question
    answer: Answer | None


def open_store() -> "RoomStore":
    """The server's store. The file is not touched until the store is used."""
    return RoomStore(Path(os.environ.get("GDA_ROOMS") or "~/.gda-explorer/rooms.sqlite3"))


@dataclass(frozen=True)
class RoomStore:
    path: Path
    clock: Callable[[], float] = time.time

    def open_room(self, browser: str) -> RoomKey:
        """A new room. A full store refuses it, and never drops another to make space."""
        with self._writing() as db:
            owners = [owner for (owner,) in db.execute("SELECT browser_hash FROM rooms")]
            if owners.count(_hash(browser)) >= limits.MAX_ROOMS_PER_BROWSER:
                raise InputError(
                    "This browser has {limit} rooms open, which is the limit. End one, or let one expire.",
                    limit=limits.MAX_ROOMS_PER_BROWSER,
                )
            if len(owners) >= limits.MAX_ROOMS:
                raise InputError(
                    "This server has {limit} rooms open, which is the limit. Try again later: "
                    "each expires after a day.",
                    limit=limits.MAX_ROOMS,
                )
            code = new_code()
            while self._is_live(db, code):
                code = new_code()
            key, expires = RoomKey(code, secrets.token_urlsafe(24)), self.clock() + limits.ROOM_SECONDS
            db.execute(
                "INSERT INTO rooms VALUES (?, ?, ?, ?)", (code, _hash(key.secret), _hash(browser), expires)
            )
        return key

    def ask(self, key: RoomKey, question: Question) -> Round:
        """Open a round. The present question is asked again, unless it is still open."""
        record = write_question(question)
        with self._as_lecturer(key, writes=True) as db:
            last = _latest_round(db, key.code)
            # Questions are compared as they come back from the file, where numbers are rounded as in a link.
            question = read_question(record)
            attempt = last.attempt + 1 if last and last.question == question else 1
            if last and attempt > 1 and last.state == "open":
                return last
            number = last.number + 1 if last else 1
            if number > limits.MAX_ROUNDS:
                raise InputError(
                    "A room takes {limit} questions. Download the counts, end this room and open a new one.",
                    limit=limits.MAX_ROUNDS,
                )
            db.execute("UPDATE rounds SET state = 'closed' WHERE code = ? AND state = 'open'", (key.code,))
            db.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, 'open')", (key.code, number, record, attempt))
        return Round(number, attempt, "open", question, 0)

    def close(self, key: RoomKey, number: int) -> None:
        """Take no more answers in this round."""
        self._set_state(key, number, "closed")

    def reopen(self, key: RoomKey, number: int) -> None:
        """Take answers again, unless the round was revealed."""
        self._set_state(key, number, "open")

    def reveal(self, key: RoomKey, number: int) -> None:
        """Close the round for good, and let students see the answer."""
        self._set_state(key, number, "revealed")

    def end_room(self, key: RoomKey) -> None:
        """Delete the room with all its answers."""
        with self._as_lecturer(key, writes=True) as db:
            db.execute("DELETE FROM rooms WHERE code = ?", (key.code,))

    def current_round(self, key: RoomKey) -> Round | None:
        """The latest round with its count. This is cheap enough to call every second."""
        with self._as_lecturer(key, writes=False) as db:
            return _latest_round(db, key.code)

    def seconds_left(self, key: RoomKey) -> float:
        with self._as_lecturer(key, writes=False) as db:
            (expires,) = db.execute("SELECT expires FROM rooms WHERE code = ?", (key.code,)).fetchone()
        return float(expires - self.clock())

    def current_answers(self, key: RoomKey) -> list[tuple[Round, tuple[Answer, ...]]]:
        """Each round of the present question with its answers, the earliest first."""
        with self._as_lecturer(key, writes=False) as db:
            last = _latest_round(db, key.code)
            return _with_answers(db, key.code, _rounds(db, key.code, last.attempt)) if last else []

    def all_answers(self, key: RoomKey) -> list[tuple[Round, tuple[Answer, ...]]]:
        """Each round of the room with its answers, the earliest first."""
        with self._as_lecturer(key, writes=False) as db:
            return _with_answers(db, key.code, _rounds(db, key.code, limits.MAX_ROUNDS))

    def visit(self, typed_code: str, browser: str) -> StudentView:
        """The present question, and this browser's answer to it. Joining a room stores nothing."""
        code = typed_digits(typed_code)
        with self._as_student(code, browser, writes=False) as db:
            return _student_view(db, code, browser)

    def answer(self, code: str, browser: str, number: int, answer: Answer) -> StudentView:
        """Give or change this browser's one answer to the question of the round with this number.

        If that question has been asked again, the answer goes to the latest round. A phone does not update
        itself, so after a discussion most students answer on the page of the round before.
        """
        code = typed_digits(code)
        with self._as_student(code, browser, writes=True) as db:
            _, last, earlier = _student_view(db, code, browser)
            if last is None or not last.first_number <= number <= last.number:
                raise InputError("The lecturer has moved on, so this answer was not counted.")
            if last.state != "open":
                if earlier is None:
                    raise InputError("The question has closed, so this answer was not counted.")
                raise InputError(
                    "The question has closed, so this change came too late. Your earlier answer counts."
                )
            if earlier is None and last.answer_count >= limits.MAX_ANSWERS:
                raise InputError(
                    "This question has {limit:,} answers, which is the limit, so yours was not counted.",
                    limit=limits.MAX_ANSWERS,
                )
            answer = last.question.checked(answer)
            db.execute(
                "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?)",
                (code, last.number, _student_hash(code, browser), write_answer(answer)),
            )
        return StudentView(code, last._replace(answer_count=last.answer_count + (earlier is None)), answer)

    def _set_state(self, key: RoomKey, number: int, state: State) -> None:
        """A press that comes too late, as from a second tab, changes nothing."""
        with self._as_lecturer(key, writes=True) as db:
            last = _latest_round(db, key.code)
            if last and last.number == number and last.state != "revealed":
                db.execute(
                    "UPDATE rounds SET state = ? WHERE code = ? AND number = ?", (state, key.code, number)
                )

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with transaction(self.path, writes=True) as db:
            db.execute("DELETE FROM rooms WHERE expires <= ?", (self.clock(),))
            db.execute("DELETE FROM wrong_codes WHERE expires <= ?", (self.clock(),))
            yield db

    @contextmanager
    def _as_lecturer(self, key: RoomKey, *, writes: bool) -> Iterator[Connection]:
        with self._writing() if writes else transaction(self.path, writes=False) as db:
            if not self._is_live(db, key.code):
                raise NoRoomError("Your room has ended, or has expired after a day. Open a new one.")
            (known,) = db.execute("SELECT secret_hash FROM rooms WHERE code = ?", (key.code,)).fetchone()
            if not hmac.compare_digest(known, _hash(key.secret)):
                raise NoRoomError("Only the browser that opened this room can run it. Open a new one.")
            yield db

    @contextmanager
    def _as_student(self, code: str, browser: str, *, writes: bool) -> Iterator[Connection]:
        with self._writing() if writes else transaction(self.path, writes=False) as db:
            self._check_wrong_codes(db, browser)
            if self._is_live(db, code):
                yield db
                return
        with self._writing() as db:
            # The same code counts once, so that reloading an old page does not use up the tries.
            db.execute(
                "INSERT OR IGNORE INTO wrong_codes SELECT ?, ?, ? "
                "WHERE (SELECT count(*) FROM wrong_codes) < ?",
                (_hash(browser), code, self.clock() + limits.WRONG_CODE_SECONDS, limits.MAX_KEPT_WRONG_CODES),
            )
        read_code(code)  # A mistyped code gets a message of its own.
        raise NoRoomError(
            "No room with the code {code} is open. The lecturer may have ended it, and a room expires after "
            "a day. Check the code on the screen.",
            code=spaced_code(code),
        )

    def _check_wrong_codes(self, db: Connection, browser: str) -> None:
        now = self.clock()
        count, first_expiry = db.execute(
            "SELECT count(*), min(expires) FROM wrong_codes WHERE browser_hash = ? AND expires > ?",
            (_hash(browser), now),
        ).fetchone()
        if count >= limits.MAX_WRONG_CODES:
            raise InputError(
                plural(
                    "This browser has tried {limit} wrong codes. Try again in {count} minute.",
                    "This browser has tried {limit} wrong codes. Try again in {count} minutes.",
                    count=math.ceil((first_expiry - now) / 60),
                    limit=limits.MAX_WRONG_CODES,
                )
            )

    def _is_live(self, db: Connection, code: str) -> bool:
        found = db.execute("SELECT 1 FROM rooms WHERE code = ? AND expires > ?", (code, self.clock()))
        return found.fetchone() is not None


def _hash(text: str) -> bytes:
    """Secrets and ids are long and random, so a fast hash is enough."""
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]


def _student_hash(code: str, browser: str) -> bytes:
    """It differs from room to room, so the file cannot follow a student between lectures."""
    return _hash(f"{code} {browser}")


def _rounds(db: Connection, code: str, count: int) -> list[Round]:
    """The last so many rounds, the earliest first."""
    rows = db.execute(
        """SELECT number, attempt, state, question,
            (SELECT count(*) FROM answers WHERE code = rounds.code AND number = rounds.number)
        FROM rounds WHERE code = ? ORDER BY number DESC LIMIT ?""",
        (code, count),
    ).fetchall()
    return [
        Round(number, attempt, state, read_question(record), answer_count)
        for number, attempt, state, record, answer_count in reversed(rows)
    ]


def _latest_round(db: Connection, code: str) -> Round | None:
    return next(iter(_rounds(db, code, 1)), None)


def _with_answers(db: Connection, code: str, rounds: list[Round]) -> list[tuple[Round, tuple[Answer, ...]]]:
    query = "SELECT answer FROM answers WHERE code = ? AND number = ?"
    return [
        (
            asked,
            tuple(read_answer(text, asked.question) for (text,) in db.execute(query, (code, asked.number))),
        )
        for asked in rounds
    ]


def _student_view(db: Connection, code: str, browser: str) -> StudentView:
    last = _latest_round(db, code)
    if last is None:
        return StudentView(code, None, None)
    found = db.execute(
        "SELECT answer FROM answers WHERE code = ? AND number = ? AND browser_hash = ?",
        (code, last.number, _student_hash(code, browser)),
    ).fetchone()
    return StudentView(code, last, read_answer(found[0], last.question) if found else None)
