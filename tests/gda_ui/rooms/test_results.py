import csv
import io
import math

import pytest
from scipy.stats import norm

from gda_ui.links import read_scene, split_query
from gda_ui.rooms import Question, Results, Round, answer_error, results_csv


def question(kind, link):
    return Question(kind, read_scene(split_query(link)))


THRESHOLD = question("boundary", "mean=0&mean=2&cov=1&cov=1")
LINE = question("boundary", "mean=0,0&mean=2,0&cov=1,0,1&cov=1,0,1")


def threshold_error(t):
    return (norm.sf(t) + norm.cdf(t - 2)) / 2


def test_the_errors_of_thresholds_and_their_spread():
    results = Results(THRESHOLD, (3.0, 1.0, 1.5, 0.0, -2.0))
    assert results.errors == pytest.approx([threshold_error(t) for t in results.answers])
    assert results.spread == pytest.approx([threshold_error(t) for t in (1, 1.5, 0, 3, -2)])
    assert results.bayes_error == pytest.approx(norm.cdf(-1))
    assert Results(THRESHOLD, ()).spread is None


def test_a_lines_error_does_not_depend_on_the_order_of_its_points():
    ends = (1.0, 0.0), (2.0, 1.0)
    assert answer_error(LINE, ends) == pytest.approx(norm.cdf(-math.sqrt(0.5)))
    assert answer_error(LINE, ends[::-1]) == pytest.approx(norm.cdf(-math.sqrt(0.5)))


def test_with_more_classes_a_boundary_is_scored_on_its_pair():
    asked = question("boundary", "mean=1&mean=0&mean=2&cov=1&cov=1&cov=1&prior=2,1,1&pair=2,3")
    assert answer_error(asked, 0.5) == pytest.approx(threshold_error(0.5))


def test_the_download_has_every_round_and_keeps_names_as_text():
    probe = question("probe", "mean=0&mean=2&cov=1&cov=1&probe=3&name==1%2B1&name=鲈鱼")
    assert Results(probe, (0, 1, 1)).right_count == 2
    rounds = [
        (Round(1, 1, "closed", probe, 3), (0, 0, 1)),
        (Round(2, 2, "revealed", probe, 2), (1, 1)),
        (Round(3, 1, "revealed", THRESHOLD, 3), (-1.0, 1.0, 1.0)),
        (Round(4, 1, "closed", LINE, 1), (((1.0, 0.0), (1.0, 2.5)),)),
        (Round(5, 2, "open", LINE, 0), ()),
    ]
    rows = list(csv.DictReader(io.StringIO(results_csv(rounds).decode("utf-8-sig"))))
    columns = ("Question number", "Round", "Answer", "Count", "Right answer")
    assert ["|".join(row[name] for name in columns) for row in rows] == [
        "1|1|'=1+1|2|0",
        "1|1|鲈鱼|1|1",
        "1|2|'=1+1|0|0",
        "1|2|鲈鱼|2|1",
        "2|1|1.0|2|",
        "2|1|-1.0|1|",
        "3|1|(1, 0) (1, 2.5)|1|",
        "3|2||0|",
    ]
    assert [float(row["Error"]) for row in rows[4:7]] == pytest.approx([*map(threshold_error, (1, -1, 1))])
    assert float(rows[7]["Bayes error"]) == pytest.approx(norm.cdf(-1))
