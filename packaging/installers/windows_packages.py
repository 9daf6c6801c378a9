"""Makes the setup program, the MSI and the portable .zip from a Windows bundle. Runs on Linux."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import windows_msi
import windows_signing
from project import DIST, OLDEST_WINDOWS_BUILD, PACKAGING, PUBLISHER, VERSION, bytes_in, run
from system_words import words_by_language

_PROCESSORS = {0x8664: "x64", 0xAA64: "arm64"}
_NSIS_LANGUAGES = {
    "en": "English",
    "ar": "Arabic",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "he": "Hebrew",
    "ja": "Japanese",
    "pl": "Polish",
    "pt_BR": "PortugueseBR",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "zh_CN": "SimpChinese",
}
_SETUP_WORDS = ("welcome", "upgrade", "run", "remove", "close", "file", "too_old", "not_arm")


def downloads(processor: str) -> tuple[Path, Path, Path]:
    setup, msi, portable = (
        DIST / f"tenwise-{VERSION}-windows-{processor}{ending}" for ending in ("-setup.exe", ".msi", ".zip")
    )
    return setup, msi, portable


def make(bundle: Path) -> list[Path]:
    processor = _PROCESSORS[int.from_bytes(windows_signing.header(bundle / "tenwise.exe")[:2], "little")]
    setup, msi, portable = downloads(processor)
    windows_signing.sign(windows_signing.unsigned_code(bundle))
    with ThreadPoolExecutor(2) as pool:
        jobs = [
            pool.submit(make_setup, bundle, setup, processor),
            pool.submit(windows_msi.make, bundle, msi, processor),
            pool.submit(_zip, bundle, portable),
        ]
        for job in jobs:
            job.result()
    windows_signing.sign([setup, msi])
    return [setup, msi, portable]


def make_setup(
    bundle: Path, setup: Path, processor: str, version: str = VERSION, compressor: str = "/SOLID lzma"
) -> None:
    languages = bundle.parent / "languages.nsh"
    languages.write_text(languages_script(version), "utf-8-sig")
    defines = {
        "BUNDLE": bundle,
        "COMPRESSOR": compressor,
        "ICON": bundle.parent / "icons" / "tenwise.ico",
        "KILOBYTES": bytes_in(bundle) // 1024,
        "LANGUAGES": languages,
        "NUMBERS": ".".join([*re.findall(r"\d+", version)[:3], "0"]),
        "OLDEST_BUILD": OLDEST_WINDOWS_BUILD,
        "PICTURE": bundle.parent / "icons" / "setup.bmp",
        "PROCESSOR": processor,
        "PUBLISHER": PUBLISHER,
        "PYTHON": sys.executable,
        "SETUP": setup,
        "SIGNER": windows_signing.__file__,
        "VERSION": version,
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *options, PACKAGING / "windows" / "tenwise.nsi")


def languages_script(version: str) -> str:
    lines = []
    for language, words in words_by_language().items():
        if name := _NSIS_LANGUAGES.get(language):
            lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
            for key in _SETUP_WORDS:
                text = words[key].format(version=version).replace("$", "$$").replace('"', '$\\"')
                lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{text}"')
    return "\n".join([*lines, ""])


def _zip(bundle: Path, archive: Path) -> None:
    """7-Zip makes an ordinary zip file, a megabyte smaller than zlib can."""
    archive.unlink(missing_ok=True)
    run("7zz", "a", "-tzip", "-mm=Deflate", "-mx=7", archive, bundle)
