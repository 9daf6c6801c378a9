"""The test kit passes sound modes, and fails each kind of unsound one."""

import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tenwise_qt.api import Variant
from tenwise_qt.api.testing import check_mode
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.plugins.discovery import find_plugins
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.core.plugins.registry import Registry

BUNDLED = Registry(find_plugins(None, bundled_only=True), Faults(Notices(), None))

pytestmark = pytest.mark.usefixtures("qapp")


def sample_module(name, ending=""):
    module = ModuleType(name)
    exec((Path(__file__).parents[1] / "samples" / f"{name}.py").read_text("utf-8") + ending, vars(module))
    return module


@pytest.mark.parametrize("mode", BUNDLED.modes)
def test_each_game_passes(mode):
    check_mode(mode)


@pytest.mark.parametrize("variant", BUNDLED.declared(Variant), ids=lambda each: f"{each.mode}-{each.id}")
def test_each_variant_passes(variant):
    check_mode(variant.mode, variants=[variant.id], actions=12)


def test_a_module_that_is_not_installed_can_be_checked():
    check_mode("count", plugins=[sample_module("brittle_game", "TIMED = True")], actions=5)


def test_slips_that_leave_a_game_playable_fail_too():
    with pytest.raises(AssertionError) as failure:
        check_mode("count", plugins=[sample_module("brittle_game", "del Counting.load")], actions=5)
    assert [slip.partition(" (mode")[0].rpartition(": ")[2] for slip in str(failure.value).splitlines()] == [
        "timer() is never used, since the mode is not timed",
        "Counting has dump() but no load()",
    ]


def test_a_variant_gets_its_prepared_data():
    ending = """
FAULTS["prepare"] = {"level": 3}
@hookimpl(wrapper=True)
def tenwise_rules(options):
    SEEN.append(options["brittle"])
    return (yield)
"""
    module = sample_module("brittle_helper", ending)
    check_mode("tenwise", plugins=[module], variants=["brittle"], actions=1)
    assert module.SEEN[0] == {"level": 3}


UNSOUND = {
    "chance from outside the seed": (
        "import random\nOnes.deal = lambda *_, chance=random.Random(1): chance.randrange(1, 9)",
        "the same seed and actions gave another game",
    ),
    "a save that loses something": ("Counting.dump = lambda self, state: min(state, 3)", "load.dump.state"),
    "a save that is not JSON": ("FAULTS['dump'] = {1}", "not JSON serializable"),
    "a state changed in place": (
        "Counting.start = lambda *_: [1]\nCounting.status = lambda *_: Status(0, False)\n"
        "Counting.apply = lambda self, state, action: state.append(1) or Step(state)\nFAULTS['show'] = 1",
        "changed the state",
    ),
    "no possible action": ("FAULTS['apply'] = None", "no action could be played"),
    "a missing figure": (
        "from tenwise_qt.api import Figure\n"
        "Mode = lambda *a, M=Mode, **k: M(*a, **k, figures=[Figure('f', 'F')])",
        "no figure “f”",
    ),
    "a blank renderer": ("Counter.show = lambda *_: None", "draws nothing"),
    "an animation that ends wrong": (
        "Counter.animate = lambda self, before, step: self.show(before)",
        "animate",
    ),
    "a renderer that leaves things behind": (
        "Counter.show = lambda self, state: self.stage.grid(1, 1, 60 * state, 300, 50, name='n').show([[1]])",
        "animate",
    ),
    "a renderer that raises": ("FAULTS['animate'] = KeyError('oh no')", "KeyError: 'oh no'"),
    "paint that raises": ("FAULTS['paint'] = SystemExit()", "SystemExit"),
    "a description that raises": ("FAULTS['describe'] = KeyError('oh no')", "oh no"),
    "a failed load": ("REQUIRES_API = 99", "needs a newer Tenwise"),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_an_unsound_game_fails_with_the_reason(fault):
    ending, reason = UNSOUND[fault]
    with pytest.raises(AssertionError, match=reason):
        check_mode("count", plugins=[sample_module("brittle_game", f"\n{ending}")], actions=5)


def test_an_unknown_mode_or_variant_fails():
    with pytest.raises(AssertionError, match="no mode “chess”"):
        check_mode("chess")
    with pytest.raises(AssertionError, match="no practice variant “easy”"):
        check_mode("tenwise", variants=["easy"])


def test_it_needs_no_set_up_and_saves_nothing(data_dir, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    script = "from tenwise_qt.api.testing import check_mode; check_mode('tenwise', actions=1)"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120, check=False)
    assert (result.returncode, data_dir.exists()) == (0, False), result.stderr
