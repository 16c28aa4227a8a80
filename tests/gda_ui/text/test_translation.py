"""Translation belongs to a thread, and reaches neither `gda` nor a user's own text."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import gda
from gda.messages import Message
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.lesson import lesson_texts
from gda_ui.features.lessons.library import read_library
from gda_ui.text import ENGLISH, in_current_language, match_language, set_language, tr, tr_plural, translate
from tests.support.boards import Visit

CHINESE = re.compile(r"[一-鿿]")
OWN_LESSON = """
title = "Salmon and sea bass"

[[step]]
id = "lightness"
title = "Lighter fish"
text = 'Sort by {lightness}: 100% of $x^{2}$.'
"""


@pytest.fixture
def in_chinese():
    set_language("zh")
    yield
    set_language(ENGLISH)


@pytest.mark.parametrize(
    ("wanted", "language"),
    [("zh-CN", "zh"), ("ZH_hans", "zh"), ("en-GB", "en"), ("zha", ""), ("", ""), (None, "")],
)
def test_a_code_is_matched_to_a_language_on_offer(wanted, language):
    assert match_language(wanted) == language


@pytest.mark.usefixtures("in_chinese")
def test_parameters_lists_and_plurals_are_translated_but_a_users_text_is_not():
    assert tr("{names}", names=(Message("Next"), "Next")) == "下一步、Next"
    assert tr_plural("{count:,} row", "{count:,} rows", count=1200) == "1,200 行"
    assert translate("Next") == "Next"
    assert translate(Message("")) == ""


@pytest.mark.usefixtures("in_chinese")
def test_the_api_and_its_errors_stay_english():
    with pytest.raises(gda.InputError, match="is empty") as refusal:
        gda.read_table(b"")
    assert CHINESE.search(translate(refusal.value.message))
    assert not CHINESE.search(str(refusal.value))
    table = gda.read_table(b"u,note,kind\n1.5,p,a\n2.5,q,a\n3.5,r,b\n4.5,s,b\n")
    assert CHINESE.search(translate(table.columns_left_out["note"]))
    assert not CHINESE.search(repr(table) + table.columns_left_out["note"])


@pytest.mark.usefixtures("in_chinese")
def test_a_lecturers_own_lesson_opens_with_its_own_text(tmp_path):
    (tmp_path / "fish.toml").write_text(OWN_LESSON, encoding="utf-8")
    [lesson], faults = read_library([tmp_path])
    assert not faults
    assert [translate(text) for text in lesson_texts(lesson)] == [
        "Salmon and sea bass",
        "Lighter fish",
        "Sort by {lightness}: 100% of $x^{2}$.",
    ]
    assert Visit(LessonBoard((lesson,))).text() == "第 1 课 Salmon and sea bass"


def test_two_threads_hold_different_languages_at_once():
    both_have_chosen = Barrier(2)

    def read_in(language):
        set_language(language)
        both_have_chosen.wait(timeout=30)
        return tr("Next")

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(read_in, ["zh", ENGLISH])) == ["下一步", "Next"]
    assert tr("Next") == "Next"


@pytest.mark.usefixtures("in_chinese")
def test_a_wrapped_function_takes_its_language_to_another_thread_and_leaves_none_there():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(in_current_language(tr), "Next").result() == "下一步"
        assert thread.submit(tr, "Next").result() == "Next"


@pytest.mark.usefixtures("in_chinese")
@pytest.mark.parametrize(("name", "shown"), [("ω₁", "ω₁ 的漏判代价"), ("甲 乙", "甲 乙的漏判代价")])
def test_a_space_parts_a_name_from_chinese_words_unless_it_is_chinese_too(name, shown):
    assert tr("Cost of missing {name}", name=name) == shown
