"""Tasks, their turns, and what visitors share. Events order the threads, so no test depends on a time."""

import threading
from collections import OrderedDict
from functools import partial

import numpy as np
import pytest

import gda
from gda import InputError
from gda.messages import Message
from gda.progress import checkpoint, reporting_to, steps
from gda.simulation import learning_curves
from gda_ui.features.fit import FitBoard
from gda_ui.features.logistic import LogisticBoard
from gda_ui.features.risk import RiskBoard
from gda_ui.limits import MAX_SHARED_RESULTS
from gda_ui.scene import History
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.tasks import Task, in_background, task, turns
from gda_ui.tasks.shared import SHARED_TASKS
from gda_ui.tasks.visitor import VisitorTasks
from tests.support.boards import Visit, data_session, table

TITLE = Message("Cross-validating")
LONG_ENOUGH = 60
THREE_CLASSES_IN_SPACE = "mean=0,0,0&mean=1,2,0&mean=2,0,1&cov=1,0,0,1,0,1&cov=2,0,0,1,0,1&cov=1,0,0,3,0,1"


@pytest.fixture(autouse=True)
def _every_task_is_long(monkeypatch):
    monkeypatch.setattr(task, "SHORT_CPU_SECONDS", -1)
    monkeypatch.setattr(SHARED_TASKS, "tasks", OrderedDict())


@pytest.fixture
def _no_patience(monkeypatch):
    monkeypatch.setattr(task, "PATIENCE_SECONDS", 0)


class Work:
    """It passes checkpoints until it is allowed to end."""

    def __init__(self):
        self.may_end, self.calls = threading.Event(), 0

    def __call__(self):
        self.calls += 1
        while not self.may_end.wait(0.001):
            checkpoint()
        return "result"


def picture(tasks, make, *, at_rest=True, whole_page=False):
    with tasks.making_picture(at_rest=at_rest, whole_page=whole_page):
        return make()


def ask(tasks, work, key=1, *, shared=False):
    return picture(tasks, lambda: in_background(TITLE, key, work, shared=shared))


def calls_of(monkeypatch, target, function):
    calls = []

    def counted(*arguments, **keywords):
        calls.append(1)
        return function(*arguments, **keywords)

    monkeypatch.setattr(target, counted)
    return calls


def test_steps_inside_a_step_divide_its_part():
    shares = []
    with reporting_to(shares.append):
        for _ in steps("ab"):
            assert list(steps(iter("cd"))) == ["c", "d"]
    assert shares == [0, 0, 0.25, 0.5, 0.5, 0.75]


def test_an_error_reaches_the_caller():
    def fail():
        raise InputError("There is no fit yet.")

    with pytest.raises(InputError, match="no fit"):
        ask(VisitorTasks(), fail, shared=True)


@pytest.mark.usefixtures("_no_patience")
def test_a_long_task_gives_nothing_at_first_and_is_not_started_twice():
    tasks, work = VisitorTasks(), Work()
    assert [ask(tasks, work), ask(tasks, work)] == [None, None]
    [request] = tasks.missing
    work.may_end.set()
    assert request.task.wait(LONG_ENOUGH)
    assert (ask(tasks, work), work.calls) == ("result", 1)
    # The picture has the result now, but the page's charts still lack it.
    assert tasks.missing == [request]
    picture(tasks, lambda: in_background(TITLE, 1, work), whole_page=True)
    assert tasks.missing == []


@pytest.mark.usefixtures("_no_patience")
def test_a_cancelled_task_ends_and_starts_again_only_when_asked():
    tasks, work = VisitorTasks(), Work()
    ask(tasks, work)
    [request] = tasks.missing
    request.cancel()
    assert request.task.wait(LONG_ENOUGH)
    work.may_end.set()
    assert (ask(tasks, work), work.calls) == (None, 1)
    tasks.drop(TITLE)
    assert tasks.request(TITLE, 1, work).task.result() == "result"


@pytest.mark.usefixtures("_no_patience")
@pytest.mark.parametrize("change", ["another key", "another tab", "a closed browser"])
def test_a_task_that_is_no_longer_wanted_ends(change, monkeypatch):
    tasks = VisitorTasks()
    ask(tasks, Work())
    [request] = tasks.missing
    picture(tasks, lambda: None, at_rest=False)
    assert not request.task.is_stopped
    if change == "another key":
        ask(tasks, str, key=2)
    elif change == "another tab":
        picture(tasks, lambda: None)
    else:
        monkeypatch.setattr(task, "ABANDONED_SECONDS", -1)
    assert request.task.wait(LONG_ENOUGH)


def test_long_tasks_run_one_at_a_time_and_all_advance(monkeypatch):
    monkeypatch.setattr(turns, "_TURN_SECONDS", 0)
    monkeypatch.setattr(turns, "_MAX_TURN_SECONDS", LONG_ENOUGH)
    running, order = threading.Lock(), []

    def work(name):
        while min(map(order.count, "abc")) < 5:
            checkpoint()
            assert running.acquire(blocking=False)
            threading.Event().wait(0.001)
            order.append(name)
            running.release()

    for each in [Task(partial(work, name)) for name in "abc"]:
        each.result()
    assert sorted(order[-6:]) == list("aabbcc")


@pytest.mark.usefixtures("_no_patience")
def test_thirty_visitors_share_one_task_which_ends_only_when_all_have_cancelled():
    visitors, work = [VisitorTasks() for _ in range(30)], Work()
    for tasks in visitors:
        ask(tasks, work, shared=True)
    *others, last = (tasks.missing[0] for tasks in visitors)
    for request in others:
        request.cancel()
    assert not last.task.is_stopped
    last.cancel()
    assert last.task.wait(LONG_ENOUGH)
    assert (work.calls, len(SHARED_TASKS.tasks)) == (1, 0)


def test_the_shared_results_are_bounded_and_short_ones_go_first(monkeypatch):
    ask(VisitorTasks(), str, "long", shared=True)
    monkeypatch.setattr(task, "SHORT_CPU_SECONDS", LONG_ENOUGH)
    for key in range(2 * MAX_SHARED_RESULTS):
        ask(VisitorTasks(), str, key, shared=True)
    assert len(SHARED_TASKS.tasks) == MAX_SHARED_RESULTS
    assert (TITLE, "long") in SHARED_TASKS.tasks


def shown(board, link=None):
    visit = Visit(board, link)
    assert not visit.notice
    return picture(VisitorTasks(), visit.text)


@pytest.fixture
def curve_runs(monkeypatch):
    quick = partial(learning_curves, repeats=2, sizes=[12])
    return calls_of(monkeypatch, "gda_ui.features.logistic.models.learning_curves", quick)


def test_a_second_visitor_gets_the_same_learning_curves_without_computing_them(curve_runs):
    links = [
        "data=few",
        "data=few",
        "data=outliers",
        "data=iris",
        "data=iris",
        "data=iris&axes=2,3",
        "data=wine",
    ]
    counts = []
    for link in links:
        board = LogisticBoard(data_session())
        shown(board, f"{link}&tab=curves")
        assert board.curves.repeats == 2
        counts.append(len(curve_runs))
    assert counts == [1, 1, 2, 3, 3, 4, 5]


@pytest.mark.parametrize(
    "other",
    [
        "seed=5",
        "n=50",
        "model=qda",
        "cv=loo",
        "shrinkage=0.5",
        "test=share",
        "mean=0,0&mean=1,1&cov=1,0,1&cov=2,0,1",
    ],
)
def test_another_link_gets_its_own_numbers_on_fit(other):
    shown(FitBoard(data_session()), "model=lda&tab=compare")
    link = f"{other}&tab=compare" if "model" in other else f"{other}&model=lda&tab=compare"
    assert shown(FitBoard(data_session()), link) == Visit(FitBoard(data_session()), link).text()


@pytest.mark.parametrize("tab", ["errors", "costs", "reject"])
def test_a_second_visitor_integrates_nothing_in_three_features(tab, monkeypatch):
    link = f"{THREE_CLASSES_IN_SPACE}&tab={tab}"
    rough = lambda rule, _truth: np.full(rule.losses.shape, 1 / rule.losses.shape[1])  # noqa: E731
    integrals = calls_of(monkeypatch, "gda.integration.integrators.integrate_in_space", rough)
    first = shown(RiskBoard(History(DEFAULT_SCENE)), link)
    assert integrals
    integrals.clear()
    assert (shown(RiskBoard(History(DEFAULT_SCENE)), link), integrals) == (first, [])


@pytest.mark.parametrize("source", ["table", "typed"])
def test_uploaded_or_pasted_data_never_enter_the_shared_results(source, curve_runs):
    rng, classes = np.random.default_rng(0), np.arange(40) % 2
    session = data_session(table(rng.normal(size=(40, 2)), classes))
    session.use_source(source)
    fit, logistic = FitBoard(session), LogisticBoard(session)
    for fit.tab in ("estimates", "confusion", "compare", "roc", "predict"):
        shown(fit)
    logistic.tab = "curves"
    shown(logistic)
    assert curve_runs
    assert not SHARED_TASKS.tasks


def test_typed_points_that_are_kept_for_later_are_in_no_shared_key():
    session = data_session()
    session.use_source("typed")
    session.use_typed((((1.0, 271828.0), (2.0, 1.0)), ((3.0, 4.0), (5.0, 5.0))))
    session.use_source("iris")
    shown(FitBoard(session))
    assert SHARED_TASKS.tasks
    assert "271828" not in repr(list(SHARED_TASKS.tasks))


def test_a_failed_fit_starts_no_comparison(monkeypatch):
    comparisons = calls_of(
        monkeypatch, "gda_ui.features.fit.result.compare_models", gda.estimation.compare_models
    )
    board = FitBoard(data_session(table([[0, 0], [1, 1], [2, 5], [3, 3]], [0, 0, 1, 1])))
    board.use_model("qda")
    assert "“Compare” shows" in shown(board)
    assert not comparisons
    board.tab = "compare"
    assert "cannot fit" in shown(board)
    assert len(comparisons) == 1
