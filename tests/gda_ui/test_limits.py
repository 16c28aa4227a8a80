from gda.tables import limits as table_limits
from gda_ui.limits import MAX_CLASSES
from gda_ui.text import CLASS_STYLES


def test_every_class_of_a_scene_or_a_table_has_a_style():
    assert len(CLASS_STYLES) == MAX_CLASSES == table_limits.MAX_CLASSES
