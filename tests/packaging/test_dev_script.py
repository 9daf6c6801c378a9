import ast
import importlib.util
import subprocess
import sys

import pytest
from project import PACKAGING, ROOT

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="dev.py installs system packages only on Linux"
)


@pytest.fixture
def dev():
    spec = importlib.util.spec_from_file_location("dev", PACKAGING / "dev.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def refresh(dev, tmp_path, monkeypatch):
    """Refreshes the venv of a toy checkout, and tells what that ran: "venv", and what pip was given."""
    (tmp_path / "tenwise_qt").mkdir()
    for name in ("pyproject.toml", "tenwise_qt/__init__.py"):
        (tmp_path / name).write_text("first")
    dev.ROOT, dev.VENV, dev.PYTHON = tmp_path, tmp_path / ".venv", tmp_path / ".venv" / "python"

    def refresh(*extras, offline=False):
        ran = []

        def run(command, **options):
            if command[2] == "venv":
                dev.VENV.mkdir(exist_ok=True)
                dev.PYTHON.touch()
            elif offline:
                raise subprocess.CalledProcessError(1, command)
            ran.append("venv" if command[2] == "venv" else command[-1])

        monkeypatch.setattr(subprocess, "run", run)
        dev.refresh_venv(list(extras))
        return ran

    return refresh


def test_the_venv_is_made_once(refresh):
    assert refresh() == ["venv", "."]
    assert refresh() == []


def test_extras_are_added_and_then_remembered(refresh):
    refresh("test")
    assert refresh("lint") == [".[lint,test]"]
    assert refresh("test") == refresh() == []


@pytest.mark.parametrize("name", ["pyproject.toml", "tenwise_qt/__init__.py"])
def test_new_metadata_installs_again_in_the_same_venv(refresh, tmp_path, name):
    refresh("test")
    (tmp_path / name).write_text("second")
    assert refresh() == [".[test]"]


def test_another_python_or_a_lost_one_gets_a_new_venv(dev, refresh, monkeypatch):
    refresh()
    monkeypatch.setattr(sys, "version", "3.99")
    assert refresh() == ["venv", "."]
    dev.PYTHON.unlink()
    assert refresh() == ["venv", "."]


def test_a_failed_install_is_tried_again(refresh):
    with pytest.raises(subprocess.CalledProcessError):
        refresh(offline=True)
    assert "." in refresh()


@linux_only
def test_a_missing_library_is_named_with_its_package(dev, monkeypatch):
    def load(name):
        if name == "libxcb-cursor.so.0":
            raise OSError(name)

    monkeypatch.setattr("ctypes.CDLL", load)
    assert dev.missing_system_packages() == {"libxcb-cursor.so.0": "libxcb-cursor0"}


def test_with_no_apt_the_missing_libraries_are_named(dev, monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda name: None)
    dev.install_system_packages({"libEGL.so.1": "libegl1", "a font": "fonts-dejavu-core"})
    assert "libEGL.so.1, a font" in capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(("user", "first_word"), [(0, "env"), (1000, "sudo")])
def test_when_apt_fails_the_command_for_an_administrator_is_given(dev, monkeypatch, user, first_word):
    def refuse(command, check):
        assert command[0] == first_word
        if check:
            raise subprocess.CalledProcessError(100, command)

    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr(subprocess, "run", refuse)
    with pytest.raises(SystemExit, match=r"apt-get install libegl1 libgl1$"):
        dev.install_system_packages({"libGL.so.1": "libgl1", "libEGL.so.1": "libegl1"})


@linux_only
@pytest.mark.parametrize(
    ("arguments", "package"), [([], "binutils"), (["--wine"], "wine"), (["--pack-windows"], "wixl")]
)
def test_build_installs_its_tools_and_passes_its_arguments_on(dev, monkeypatch, arguments, package):
    installed, called = [], []
    dev.install_system_packages = lambda missing: installed.extend(missing.values())
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(subprocess, "call", lambda command: called.extend(command) or 3)
    monkeypatch.setattr(sys, "argv", ["dev.py", "build", *arguments])
    assert dev.main() == 3
    assert package in installed
    assert called[1].is_file() and called[2:] == arguments


@linux_only
@pytest.mark.parametrize(("task", "tools"), [("test", {"xvfb", "openbox"}), ("play", set())])
def test_only_the_tests_install_an_x_server(dev, monkeypatch, task, tools):
    installed = set()
    dev.install_system_packages = lambda missing: installed.update(missing.values())
    dev.refresh_venv = dev.missing_system_packages = lambda *_: {}
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    assert (dev.run_task(task, []), installed) == (0, tools)


@pytest.mark.parametrize(("arguments", "workers"), [([], 2), (["-n0"], 0), (["--pdb"], 0)])
def test_the_tests_use_every_core_unless_told_otherwise(dev, monkeypatch, tmp_path, arguments, workers):
    (tmp_path / "test_count.py").write_text(
        f"import os\ndef test(): assert os.environ.get('PYTEST_XDIST_WORKER_COUNT', '0') == '{workers}'"
    )
    dev.ROOT, dev.PYTHON = tmp_path, sys.executable
    dev.refresh_venv = dev.install_system_packages = dev.missing_system_packages = lambda *_: {}
    monkeypatch.delenv("PYTEST_XDIST_WORKER_COUNT", raising=False)
    monkeypatch.setenv("PYTEST_XDIST_AUTO_NUM_WORKERS", "2")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    assert dev.run_task("test", ["-p", "xdist.plugin", *arguments]) == 0


def test_dev_and_the_build_need_only_the_standard_library():
    nodes = ast.walk(ast.parse((PACKAGING / "dev.py").read_text("utf-8")))
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    names = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names
    build = [sys.executable, "-S", PACKAGING / "installers" / "build_installers.py", "--help"]
    assert b"--wine" in subprocess.run(build, capture_output=True, check=True).stdout


def test_our_folder_does_not_hide_the_packaging_library():
    assert not (ROOT / "packaging" / "__init__.py").exists()
