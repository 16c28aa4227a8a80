"""Finding lesson files, and reading those in the released format."""

import shutil
import tomllib

from gda_ui.features.lessons.lesson import lesson_texts
from gda_ui.features.lessons.library import FOLDERS, read_library
from tests.support.server import ROOT

RELEASED = ROOT / "tests" / "fixtures" / "lesson_format_1.toml"


def test_a_released_lesson_file_keeps_its_meaning(tmp_path):
    shutil.copy(RELEASED, tmp_path / "1-released.toml")
    [lesson], faults = read_library([tmp_path])
    assert (lesson.id, lesson.title, faults) == ("released", "The shape of a Gaussian", ())
    assert {step.id: (step.shown_classes, step.shows_boundary, step.handles) for step in lesson.steps} == {
        "mean": ({0}, False, ("mean",)),
        "covariance": ({0}, False, ("shape",)),
        "axes": ({0}, False, ("shape",)),
        "independence": ({0, 1}, False, ("shape-1",)),
        "mass": ({0}, False, ("shape",)),
    }
    assert all(claim.holds(step.new_demo()) for step in lesson.steps for claim in step.claims)


def test_files_in_the_released_folder_are_read_too(tmp_path):
    bundled, released = FOLDERS
    assert released == ROOT / "gda_ui" / "lessons" / "content"
    usual = [lesson.id for lesson in read_library([bundled, tmp_path / "absent"]).lessons]
    shutil.copy(RELEASED, tmp_path / "0-mine.toml")
    shutil.copy(RELEASED, tmp_path / "2-bayes.toml")
    lessons, faults = read_library([bundled, tmp_path])
    assert ([lesson.id for lesson in lessons], faults) == (["mine", *usual], ())
    assert {lesson.id: lesson.title for lesson in lessons}["bayes"] == "The shape of a Gaussian"


def visible_texts(value, key=""):
    if isinstance(value, dict):
        return {text for name, item in value.items() for text in visible_texts(item, name)}
    if isinstance(value, list):
        return {text for item in value for text in visible_texts(item, key)}
    keys = ("title", "text", "question", "choices", "explanation", "why", "math", "label", "task", "hint")
    return {value.strip()} if key in (*keys, "follow_up", "names") else set()


def test_every_visible_text_is_listed_once_for_translation():
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in FOLDERS[0].glob("*.toml")]
    listed = [lesson_texts(lesson) for lesson in read_library(FOLDERS[:1]).lessons]
    assert all(len(texts) == len(set(texts)) for texts in listed)
    assert {text.template for texts in listed for text in texts} == visible_texts(files)
