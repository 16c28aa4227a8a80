"""The settings of the server's process."""

import os
import subprocess
import sys

from tests.support.server import ROOT

SCRIPT = """
import numpy, threadpoolctl
from gda_ui.shell.process import configure_process
configure_process()
import scipy.linalg
print({pool["num_threads"] for pool in threadpoolctl.threadpool_info()} - {1})
"""


def test_linear_algebra_has_one_thread_whether_it_is_loaded_before_or_after():
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, env=environment, text=True)
    assert printed.strip() == "set()"
