"""Drawn points and a table's corrections, in the browser's storage."""

import json

import pytest

from gda.tables.table import TableFormat
from gda_ui.data.choice import DEFAULT_DRAWING
from gda_ui.data.point_editor import read_drawing
from gda_ui.data.session import DataSession
from gda_ui.data.upload.reading import File, ReadRequest
from gda_ui.data.upload.stored_corrections import corrected_request, write_corrections
from gda_ui.features.fit.board import FitBoard
from gda_ui.limits import MAX_PLACED_POINTS
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.history import History
from gda_ui.stage.browser_storage import Storage
from gda_ui.stage.edits import (
    ErasePoint,
    MovePoint,
)
from tests.support.boards import Visit

FILES = (File("survey.csv", b"a,b"),)
# Entries of format 1, which every later version must read.
FORMAT_1 = {
    "gda-explorer/1/data/drawing": "[[100,0.5,1],[-2,3,3]]",
    "gda-explorer/1/data/corrections": '{"sha256":'
    '"1eb7c54d52831bbfe8942af0b1c56b7409523a59ed6ca99c1174fef7eb32c1b5",'
    '"label":"b","features":["a"],"match_case":true,"encoding":"big5","separator":";","decimal":",",'
    '"header":2,"sheet":null,"missing":["-9"]}',
}
POINTS = (((100, 0.5), 0), ((-2, 3), 2))
CORRECTED = ReadRequest(FILES, None, TableFormat("big5", ";", ",", 2, None, ("-9",)), "b", ("a",), True)


def arrive(link):
    """Open a link, and then receive the stored entries, as a page does."""
    storage = Storage()
    session = DataSession(History(DEFAULT_SCENE), storage)
    page = Visit(FitBoard(session), link)
    page.picture()
    storage.load(json.dumps(FORMAT_1))
    session.points.follow_storage()
    return page, session, storage


def test_the_drawing_comes_back_in_view_unless_a_link_has_points():
    page, session, _ = arrive("data=drawn")
    assert session.data.choice.drawn == POINTS
    assert page.picture().view[1] > 100
    _, session, _ = arrive("data=iris")
    session.use_source("drawn")
    assert session.data.choice.drawn == POINTS


def test_opening_or_clearing_a_links_points_spares_the_drawing():
    page, session, _ = arrive("data=drawn&point=7,7,2")
    assert session.data.choice.drawn == (((7, 7), 1),)
    page.send(ErasePoint((7, 7)))
    assert session.data.choice.drawn == ()
    session.points.use_stored_drawing()
    assert session.data.choice.drawn == POINTS


def test_each_finished_change_is_stored():
    page, session, storage = arrive("data=drawn")
    page.send(MovePoint(0, (4, 4), final=False))
    assert (read_drawing(storage), session.points.other_drawing) == (POINTS, ())
    page.send(MovePoint(0, (5, 5)))
    assert read_drawing(storage) == (((5, 5), 0), POINTS[1])
    session.points.undo()
    assert read_drawing(storage) == POINTS
    for at, _ in POINTS:
        page.send(ErasePoint(at))
    assert storage.names("data") == ["corrections"]


@pytest.mark.parametrize(
    "text",
    ["{", "7", "[7]", "[[1,2]]", '[["1",2,1]]', "[[1,2,13]]", "[[1e999,2,1]]", "[[NaN,2,1]]"]
    + [json.dumps(rows) for rows in ([[10**400, 0, 1]], [[0, 0, 1]] * (MAX_PLACED_POINTS + 1))],
    ids=lambda text: text[:14],
)
def test_damaged_entries_are_ignored(text):
    storage = Storage()
    session = DataSession(History(DEFAULT_SCENE), storage)
    storage.load(json.dumps(dict.fromkeys(FORMAT_1, text)))
    session.use_source("drawn")
    assert session.data.choice.drawn == DEFAULT_DRAWING
    assert corrected_request(storage, FILES) == ReadRequest(FILES)


def test_corrections_apply_to_the_same_bytes_only():
    loaded, written = Storage(), Storage()
    loaded.load(json.dumps(FORMAT_1))
    write_corrections(written, CORRECTED)
    other = (File(FILES[0].name, b"a,c"),)
    for storage in (loaded, written):
        assert corrected_request(storage, FILES) == CORRECTED
        assert corrected_request(storage, other) == ReadRequest(other)
    write_corrections(written, ReadRequest(FILES))
    assert written.names("data") == []


def test_the_layout_of_several_files_and_the_rows_put_back_are_stored():
    files = (*FILES, File("other.csv", b"c,d"))
    request, storage = ReadRequest(files, None, TableFormat(layout="rows", keep_rows=(3, 9))), Storage()
    write_corrections(storage, request)
    assert corrected_request(storage, files) == request
    assert corrected_request(storage, FILES) == ReadRequest(FILES)
