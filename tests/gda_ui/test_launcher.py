from gda_ui.launcher import app_script
from tests.support.server import ROOT


def test_a_checkout_or_editable_install_runs_the_script_at_the_root():
    assert app_script() == ROOT / "app.py"
