"""Starting Qt as on a Mac, simulated."""

import json
import subprocess
import sys

LAUNCH = """
import json, sys
from tenwise_qt.ui.app.application import start_qt
sys.platform = "darwin"
app = start_qt("offscreen")
print(json.dumps([app.arguments(), app.isRightToLeft()]))
"""


def test_qt_knows_the_words_that_cocoa_sends_as_files_and_obeys_none(tmp_path):
    """Qt passes on as a file-open event any word that is not among its arguments."""
    (script := tmp_path / "tenwise").write_text(LAUNCH)
    words = [str(script), "a game.tenwise", "--seed", "-reverse"]
    printed = subprocess.run([sys.executable, *words], capture_output=True, check=True).stdout
    assert json.loads(printed) == [["tenwise", *words[:2]], False]
