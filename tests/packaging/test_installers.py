import hashlib
import struct
import sys

import build_installers
import icons
import linux_packages
import project
import pytest
from PySide6.QtGui import QImage

HEADERS = """
  NEEDED               libQt6Core.so.6
  NEEDED               libxcb-image.so.0
  NEEDED               libc.so.6
    0x069691b4 0x00 05 GLIBC_2.34
    0x0d696914 0x00 04 GLIBC_2.4
"""


def test_debian_dependencies_come_from_the_files_with_a_font():
    found = linux_packages.dependencies_in(HEADERS, carried={"libQt6Core.so.6"})
    assert {"libc6 (>= 2.34)", "libxcb-image0", "libdbus-1-3", "fonts-dejavu-core"} < set(found)


def test_a_library_that_nothing_provides_stops_the_build():
    with pytest.raises(SystemExit, match="libQt6Core"):
        linux_packages.dependencies_in(HEADERS, carried=set())


def test_the_desktop_files_agree_with_each_other(tmp_path):
    icons.write_all(tmp_path / "made")
    linux_packages.write_desktop_files(tmp_path, tmp_path / "made")
    metainfo = f"metainfo/{project.APP_ID}.metainfo.xml"
    for name in ("applications/tenwise.desktop", "mime/packages/tenwise.xml", metainfo):
        assert project.MIME_TYPE in (tmp_path / name).read_text("utf-8")
    assert f'version="{project.VERSION}"' in (tmp_path / metainfo).read_text("utf-8")
    icon = QImage(str(tmp_path / "icons/hicolor/48x48/apps/tenwise.png"))
    assert (icon.width(), icon.pixelColor(0, 0).alpha(), icon.pixelColor(24, 24).alpha()) == (48, 0, 255)


def test_the_windows_and_macos_icons_hold_the_sizes_that_they_announce(tmp_path):
    icons.write_all(tmp_path)
    ico, icns = (tmp_path / "tenwise.ico").read_bytes(), (tmp_path / "tenwise.icns").read_bytes()
    entries = list(struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * ico[4]]))
    widths = [QImage.fromData(ico[offset : offset + length]).width() for _, length, offset in entries]
    assert widths == [width or 256 for width, *_ in entries] == [16, 24, 32, 48, 64, 128, 256]
    assert struct.unpack(">4sI", icns[:8]) == (b"icns", len(icns))
    found, rest = {}, icns[8:]
    while rest:
        kind, length = struct.unpack(">4sI", rest[:8])
        found[kind], rest = QImage.fromData(rest[8:length]).width(), rest[length:]
    assert (found[b"ic07"], found[b"ic11"], found[b"ic10"]) == (128, 32, 1024)


def test_a_product_gets_a_checksum_and_must_fit_the_limit(tmp_path):
    (product := tmp_path / "a.deb").write_bytes(b"x" * 2000)
    build_installers.publish([product], {".deb": 0.002, ".zip": 0.001})
    digest = hashlib.sha256(b"x" * 2000).hexdigest()
    assert (tmp_path / "a.deb.sha256").read_bytes() == f"{digest}  a.deb\n".encode()
    with pytest.raises(SystemExit, match=r"a\.deb"):
        build_installers.publish([product], {".deb": 0.001, ".zip": 0.002})


def test_a_failed_command_shows_its_output_but_not_its_password():
    with pytest.raises(SystemExit) as stop:
        project.run(sys.executable, "-c", "raise SystemExit(6 * 'o')", "sesame", secret="sesame")
    assert "oooooo" in str(stop.value) and "sesame" not in str(stop.value)
