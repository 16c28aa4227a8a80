import tracemalloc

import numpy as np

from gda_ui.data.upload.absent_sessions import sessions_to_close
from gda_ui.data.upload.reading import File, ReadRequest, read


def test_the_largest_tables_go_first_and_only_until_the_rest_fit():
    sizes = {"a": 1, "b": 70, "c": 2, "d": 50, "e": 0}
    assert sessions_to_close(sizes, 123) == []
    assert sessions_to_close(sizes, 122) == ["b"]
    assert sessions_to_close(sizes, 52) == ["b", "d"]


def test_a_readings_memory_covers_what_it_allocates():
    points = np.random.default_rng(0).normal(size=(5000, 4))
    text = "\n".join(f"{a:.3f},{b:.3f},{c:.3f},{d:.3f},{'pq'[int(a > 0)]}" for a, b, c, d in points)
    read(ReadRequest((File("imports", text[:999].encode()),)), None)
    tracemalloc.start()
    try:
        reading = read(ReadRequest((File("table", text.encode()),)), None)
        allocated = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert 0.9 * allocated < reading.memory < 2 * allocated
