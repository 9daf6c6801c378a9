"""Draws every system's icon files from the one SVG."""

import struct
from pathlib import Path

from project import ROOT
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SOURCE = ROOT / "resources" / "tenwise_resources" / "icons" / "tenwise.svg"
_SIZES = (16, 24, 32, 48, 64, 128, 256)
_MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic13": 256, b"ic08": 256, b"ic14": 512}
_MACOS_SIZES |= {b"ic09": 512, b"ic10": 1024}


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in _SIZES:
        (folder / f"{size}x{size}.png").write_bytes(_png(size))
    (folder / "tenwise.ico").write_bytes(_ico())
    (folder / "tenwise.icns").write_bytes(_icns())
    _setup_picture().save(str(folder / "setup.bmp"))


def _png(size: int) -> bytes:
    image, buffer = QImage(size, size, QImage.Format.Format_ARGB32), QBuffer()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _setup_picture() -> QImage:
    """The side of the Windows setup program's first and last pages, in the size that NSIS expects."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter, QRectF(24, 16, 128, 128))
    return image


def _ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_SIZES)), b""
    for size in _SIZES:
        picture, offset = _png(size), 6 + 16 * len(_SIZES) + len(pictures)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def _icns() -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(kind, _png(size)) for kind, size in _MACOS_SIZES.items()))
