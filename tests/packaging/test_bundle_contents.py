import re
import tomllib
from pathlib import Path

import check_program
import contents
import pytest
from project import CONSTRAINTS, LICENCES, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DEPENDENCIES = [re.match(r"[\w-]+", line)[0] for line in PROJECT["dependencies"]]
MAC_QT = "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}"


def test_every_module_of_every_plugin_is_bundled():
    assert set(PROJECT["entry-points"]["tenwise"].values()) < set(contents.own_packages())
    assert set(check_program.own_modules()) < set(contents.hidden_imports())


def test_data_files_keep_their_places():
    files = {(Path(folder) / Path(file).name).as_posix() for file, folder in contents.data_files()}
    assert {"tenwise_coach/weights.npz", "tenwise_resources/licences/Qt and PySide6.txt"} < files
    assert not [file for file in files if file.endswith((".py", ".pyc", "direct_url.json"))]


@pytest.mark.parametrize(
    ("system", "kept", "dropped"),
    [
        ("linux", "PySide6/Qt/lib/libQt6XcbQpa.so.6", "PySide6/Qt/lib/libQt6Network.so.6"),
        ("linux", "PySide6/Qt/lib/libicuuc.so.73", "libQt6Core.so.6"),
        ("linux", "libpython3.11.so.1.0", "libstdc++.so.6"),
        ("linux", "numpy.libs/libgfortran-040039e1.so.5.0.0", "libreadline.so.8"),
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", "PySide6/Qt/plugins/platforms/libqvnc.so"),
        ("linux", "PySide6/QtGui.abi3.so", "PySide6/Qt/translations/qtbase_gd.qm"),
        ("win32", r"PySide6\Qt6Widgets.dll", r"PySide6\Qt6Svg.dll"),
        ("win32", r"PySide6\QtWidgets.pyd", r"PySide6\opengl32sw.dll"),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", r"PySide6\plugins\imageformats\qjpeg.dll"),
        ("win32", "libcrypto-3.dll", "libssl-3.dll"),
        ("linux", "sdl2dll/dll/libSDL2-2.0.so", "sdl2dll/dll/libSDL2_mixer-2.0.so"),
        ("win32", r"sdl2dll\dll\SDL2.dll", r"sdl2dll\dll\libtiff-5.dll"),
        ("darwin", "sdl2dll/dll/SDL2.framework/Versions/A/SDL2", "sdl2dll/dll/SDL2_ttf.framework/SDL2_ttf"),
        ("win32", "VCRUNTIME140.dll", "api-ms-win-crt-math-l1-1-0.dll"),
        ("darwin", MAC_QT.format("DBus"), MAC_QT.format("Network")),
        ("darwin", "QtCore", "QtSvg"),  # links, which must not be left dangling
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Resources", "PySide6/Qt/lib/QtSvg.framework/Resources"),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", "PySide6/Qt/plugins/tls/libqa.dylib"),
        ("darwin", "libpyside6.abi3.6.12.dylib", "PySide6/Qt/translations/qt_de.qm"),
    ],
)
def test_what_stays_in_a_bundle(system, kept, dropped):
    assert contents.is_wanted(kept, system)
    assert not contents.is_wanted(dropped, system)


def test_sdl2_is_bundled_alone_and_where_it_is_looked_for():
    [(library, folder)] = contents.libraries()
    assert Path(folder).parts[:2] == ("sdl2dll", "dll") and Path(library).parent.match(folder)


def test_a_licence_is_never_taken_for_a_library():
    names = [f"tenwise_resources/licences/{path.name}" for path in LICENCES.iterdir()]
    assert all(contents.is_wanted(name, system) for name in names for system in ("linux", "win32", "darwin"))


@pytest.mark.parametrize("name", DEPENDENCIES)
def test_each_dependency_is_pinned_and_has_its_licence(name):
    assert re.search(rf"(?m)^{name}==[\d.]+(;|$)", CONSTRAINTS.read_text("utf-8"))
    assert any(name.partition("-")[0].lower() in path.name.lower() for path in LICENCES.iterdir())


def test_the_constraints_are_only_pins():
    lines = [line for line in CONSTRAINTS.read_text("utf-8").splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w-]+==[\d.]+(; .+)?", line) for line in lines)


def test_the_install_page_lists_what_a_plugin_cannot_import():
    page = (ROOT / "docs" / "players/install.md").read_text("utf-8")
    left_out = [*contents.LEFT_OUT_OF_STANDARD_LIBRARY, *contents.LEFT_OUT_OF_NUMPY]
    assert [name for name in left_out if f"`{name}`" not in page] == []
