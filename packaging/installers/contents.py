"""Decides what goes into a bundle. Needs no PyInstaller, so that the tests can ask it about any system."""

import importlib.metadata
import importlib.util
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from system_words import words_by_language

# A drop-in plugin can import only what is bundled: the standard library, less these.
# docs/players/install.md lists them too.
LEFT_OUT_OF_STANDARD_LIBRARY = [
    *("curses", "dbm", "readline", "shelve", "ssl", "tkinter", "turtle"),  # need large or GPL libraries
    *("doctest", "ensurepip", "idlelib", "pdb", "pydoc", "unittest", "venv"),  # tools for programmers
    *("ftplib", "imaplib", "poplib", "smtplib", "wsgiref", "xmlrpc"),  # Tenwise never uses the network
]
LEFT_OUT_OF_NUMPY = ["numpy.f2py", "numpy.fft", "numpy.random", "numpy.testing"]
_RETIRED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap msilib
    nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""
_THEIR_PARTS = """_crypt _curses _curses_panel _dbm _gdbm _msi _pyrepl _ssl _tkinter _uuid
    antigravity pydoc_data test this turtledemo"""
_BUILD_TOOLS = "PyInstaller numpy.distutils pip pkg_resources setuptools"
_QT_MODULES = ["PySide6.QtCore", "PySide6.QtGui", "PySide6.QtWidgets"]
EXCLUDED = [*LEFT_OUT_OF_STANDARD_LIBRARY, *f"{_RETIRED} {_THEIR_PARTS} {_BUILD_TOOLS}".split()]
EXCLUDED += [*LEFT_OUT_OF_NUMPY, "PySide6.QtNetwork", "PySide6.QtTest"]
EXCLUDED += ["cffi", "pycparser"]  # PyNaCl needs them only to be built
EXCLUDED += ["PIL", "defusedxml", "lxml", "pandas"]  # openpyxl would use any that the build machine has

_QT_LIBRARIES = {"Core", "DBus", "Gui", "WaylandClient", "Widgets", "XcbQpa"}
_QT_PLUGINS = {
    *("qcocoa", "qoffscreen", "qwayland", "qwayland-generic", "qwindows", "qxcb"),
    *("xdg-shell", "bradient"),  # a window on Wayland, and its title bar on GNOME
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),  # accents in players' names
    *("qmacstyle", "qmodernwindowsstyle", "qxdgdesktopportal"),
}
# Other libraries are the system's: a copy from the build machine would clash with its drivers and fonts.
_CARRIED_ON_LINUX = ("libpython", "libbz2", "libmpdec", "libsqlite3")
_NEEDLESS_ON_WINDOWS = ("api-ms-win-", "ucrtbase", "opengl32sw", "libssl")
# pysdl2-dll also holds libraries for pictures, music and fonts, which Tenwise does not need.
_SDL2 = ("libSDL2-2.0.so", "SDL2.dll", "SDL2.framework/Versions/A/SDL2")


def own_packages() -> list[str]:
    """The host, its resources, and each plugin that the installed project has an entry point for."""
    points = importlib.metadata.distribution("tenwise").entry_points
    return sorted({"tenwise_resources", *(point.module.partition(".")[0] for point in points)})


def hidden_imports() -> list[str]:
    """Most of Tenwise is imported by name and late, where PyInstaller cannot see it."""
    standard = sorted(name for name in sys.stdlib_module_names if name[0] != "_" and name not in EXCLUDED)
    modules = [module for package in [*own_packages(), *standard] for module in _modules_of(package)]
    return [*modules, *_QT_MODULES, "numpy", "_cffi_backend"]  # PyNaCl's compiled part imports the last


def data_files() -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle. Plugins are found through the last two."""
    files = [
        (path, path.parent.relative_to(folder.parent))
        for package in own_packages()
        for folder in _folders_of(package)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc", ".typed")
    ]
    for listed in importlib.metadata.files("tenwise") or []:
        if listed.name in ("METADATA", "entry_points.txt"):
            files.append((Path(listed.locate()), Path(listed.parent)))
    return [(str(path), str(folder)) for path, folder in files]


def libraries() -> list[tuple[str, str]]:
    """Those that are opened by path, where PyInstaller cannot see it, each with its folder in the bundle."""
    return [
        (str(path), str(path.parent.relative_to(folder.parent)))
        for folder in _folders_of("sdl2dll")
        for name in _SDL2
        if (path := folder / "dll" / name).is_file()
    ]


def is_wanted(destination: str, system: str) -> bool:
    """Whether a library, link or data file that PyInstaller collected stays in the bundle."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[:2] == ("sdl2dll", "dll"):
        return any(path.parts[2] == name.partition("/")[0] for name in _SDL2)
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem in [f"qtbase_{language}" for language in words_by_language() if language != "en"]
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if system == "linux" and len(path.parts) == 1 and path.name.startswith("lib"):
        return path.name.startswith(_CARRIED_ON_LINUX)
    if qt := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so|\.dll|\.framework|$)", str(path)):
        return qt[1] in _QT_LIBRARIES
    return not (system == "win32" and path.name.lower().startswith(_NEEDLESS_ON_WINDOWS))


def _folders_of(package: str) -> list[Path]:
    spec = importlib.util.find_spec(package)
    return [Path(folder) for folder in (spec and spec.submodule_search_locations) or []]


def _modules_of(package: str) -> Iterator[str]:
    if importlib.util.find_spec(package):
        yield package
    for folder in _folders_of(package):
        for path in sorted(folder.rglob("*.py")):
            parts = path.relative_to(folder.parent).with_suffix("").parts
            if not {"__main__", "test", "tests"} & set(parts):
                yield ".".join(parts).removesuffix(".__init__")
