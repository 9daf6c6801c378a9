"""Makes the .deb and the portable .tar.xz from the Linux bundle."""

import os
import platform
import re
import runpy
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.sax.saxutils import escape

from project import (
    APP_ID,
    DIST,
    PACKAGING,
    PUBLISHER,
    ROOT,
    SOURCE_NOTICE,
    SUMMARY,
    VERSION,
    bytes_in,
    emptied,
    run,
)
from system_words import words_by_language

_QT_NEEDS = runpy.run_path(str(ROOT / "tenwise_qt" / "core" / "system" / "libraries.py"))
_XCB = ["randr", "render", "render-util", "image", "shm", "xfixes"]
_GLIBC = ("ld-linux", *(f"lib{name}.so" for name in ("c", "dl", "m", "mvec", "pthread", "rt", "util")))
DEBIAN_PACKAGES: dict[str, str] = {
    **_QT_NEEDS["ALWAYS"],
    **_QT_NEEDS["X11"],
    **_QT_NEEDS["WAYLAND"],
    **{f"libxcb-{name}.so.0": f"libxcb-{name}0" for name in _XCB},
    **{f"libxcb-{name}.so.1": f"libxcb-{name}1" for name in ("sync", "util", "xkb")},
    "libICE.so.6": "libice6",
    "libSM.so.6": "libsm6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libcrypto.so.3": "libssl3",
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "liblzma.so.5": "liblzma5",
    "libstdc++.so.6": "libstdc++6",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
RECOMMENDED = ["fonts-noto-cjk", "fonts-noto-core", "libpulse0", "xdg-utils", "zenity | kdialog | x11-utils"]
_XZ_FILTERS = {"x86_64": "--x86", "aarch64": "--arm64"}


def finish_bundle(bundle: Path) -> None:
    """Strip Python's debugging symbols. The wheels' libraries have none, and stripping damages NumPy's."""
    internal = bundle / "_internal"
    unstripped = [*internal.glob("libpython*"), *internal.glob("python3*/lib-dynload/*.so")]
    run("strip", "--strip-unneeded", *unstripped)
    for path in [bundle, *bundle.rglob("*")]:
        path.chmod(0o755 if path.is_dir() or path == bundle / "tenwise" else 0o644)
    dependencies(bundle)


def dependencies(bundle: Path) -> list[str]:
    """The Debian packages that the bundle's own files ask for, and those that Qt loads as it runs."""
    libraries = [path for path in bundle.rglob("*.so*") if path.is_file()]
    headers = run("objdump", "--private-headers", bundle / "tenwise", *libraries)
    return dependencies_in(headers, carried={path.name for path in libraries})


def dependencies_in(headers: str, carried: set[str]) -> list[str]:
    needed = {name for name in re.findall(r"NEEDED +(\S+)", headers) if not name.startswith(_GLIBC)} - carried
    if unknown := sorted(needed - DEBIAN_PACKAGES.keys()):
        sys.exit(f"The bundle needs {', '.join(unknown)}: add each to contents.py or to DEBIAN_PACKAGES.")
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    packages = {DEBIAN_PACKAGES[name] for name in [*needed, *_QT_NEEDS["ALWAYS"]]}
    return [f"libc6 (>= 2.{glibc})", *sorted(packages), _QT_NEEDS["FONT_PACKAGE"]]


def make(bundle: Path) -> list[Path]:
    with ThreadPoolExecutor() as pool:
        return [job.result() for job in [pool.submit(_deb, bundle), pool.submit(_tarball, bundle)]]


def write_desktop_files(share: Path, icons: Path) -> None:
    files = {
        "icons/hicolor/scalable/apps/tenwise.svg": ROOT / "resources/tenwise_resources/icons/tenwise.svg",
        **{f"icons/hicolor/{icon.stem}/apps/tenwise.png": icon for icon in icons.glob("*.png")},
    }
    for name, source in files.items():
        _write(share / name, source.read_bytes())
    facts = {"id": APP_ID, "version": VERSION, "date": time.strftime("%Y-%m-%d", _release_time())}
    for name, template in {
        "applications/tenwise.desktop": "tenwise.desktop",
        "mime/packages/tenwise.xml": "mime.xml",
        f"metainfo/{APP_ID}.metainfo.xml": "metainfo.xml",
    }.items():
        _write(share / name, _in_every_language(PACKAGING / "linux" / template, facts).encode())


def _in_every_language(template: Path, facts: dict[str, str]) -> str:
    """A line with one of the system's words in it is written once for each language."""
    is_xml, lines, languages = template.suffix == ".xml", [], words_by_language()
    for line in template.read_text("utf-8").splitlines(keepends=True):
        lines.append(line.format(**facts, **languages["en"]))
        for language, words in languages.items():
            if language != "en" and any(f"{{{name}}}" in line for name in words):
                mark = (">", f' xml:lang="{language}">') if is_xml else ("=", f"[{language}]=")
                safe = {name: escape(text) if is_xml else text for name, text in words.items()}
                lines.append(line.replace(*mark, 1).format(**safe))
    return "".join(lines)


def _deb(bundle: Path) -> Path:
    root, architecture = emptied(bundle.parent / "deb"), run("dpkg", "--print-architecture").strip()
    shutil.copytree(bundle, root / "usr/lib/tenwise", copy_function=os.link)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/tenwise").symlink_to("../lib/tenwise/tenwise")
    write_desktop_files(root / "usr/share", bundle.parent / "icons")
    others = "\nThe other parts’ licences are in /usr/lib/tenwise/_internal/tenwise_resources/licences\n"
    notices = [(ROOT / "LICENSE").read_bytes(), others.encode(), b"\n", (bundle / SOURCE_NOTICE).read_bytes()]
    _write(root / "usr/share/doc/tenwise/copyright", b"".join(notices))
    control = {
        "Package": "tenwise",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": PUBLISHER,
        "Installed-Size": bytes_in(root) // 1024,
        "Depends": ", ".join(dependencies(bundle)),
        "Recommends": ", ".join(RECOMMENDED),
        "Section": "games",
        "Priority": "optional",
        "Description": f"{SUMMARY}\n Two number games for children, with practice variants and a coach.",
    }
    # Put together here, since dpkg-deb cannot be asked for the filter that _compress uses.
    parts = emptied(bundle.parent / "deb-parts")
    _write(parts / "debian-binary", b"2.0\n")
    _write(parts / "DEBIAN/control", "".join(f"{key}: {value}\n" for key, value in control.items()).encode())
    _compress(parts / "DEBIAN", ".", parts / "control.tar.xz")
    _compress(root, ".", parts / "data.tar.xz")
    deb = DIST / f"tenwise_{VERSION}_{architecture}.deb"
    deb.unlink(missing_ok=True)
    run("ar", "rcD", deb, "debian-binary", "control.tar.xz", "data.tar.xz", cwd=parts)
    return deb


def _tarball(bundle: Path) -> Path:
    root = emptied(bundle.parent / "portable") / "tenwise"
    shutil.copytree(bundle, root, copy_function=os.link)
    write_desktop_files(root / "share", bundle.parent / "icons")
    tarball = DIST / f"tenwise-{VERSION}-linux-{platform.machine()}.tar.xz"
    _compress(root.parent, root.name, tarball)
    return tarball


def _compress(folder: Path, name: str, archive: Path) -> None:
    """Most of a bundle is machine code, which xz packs tighter with its filter for that."""
    xz = f"xz {_XZ_FILTERS[platform.machine()]} --lzma2"
    options = ["--format=gnu", "--owner=0", "--group=0", "--sort=name", "-I", xz]
    run("tar", *options, "-cf", archive, "-C", folder, name)


def _release_time() -> time.struct_time:
    return time.gmtime(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())))


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
