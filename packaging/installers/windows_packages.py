"""Makes the setup program and the portable .zip from the Windows bundle."""

import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import DIST, PACKAGING, PUBLISHER, VERSION, bytes_in, run
from system_words import words_by_language

SETUP = DIST / f"tenwise-{VERSION}-windows-x64-setup.exe"
ZIP = DIST / f"tenwise-{VERSION}-windows-x64.zip"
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
_SETUP_WORDS = ("welcome", "upgrade", "run", "remove", "close", "file")


def make(bundle: Path) -> list[Path]:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(make_setup, bundle, SETUP), pool.submit(_zip, bundle)]:
            job.result()
    return [SETUP, ZIP]


def make_setup(bundle: Path, setup: Path, version: str = VERSION, compressor: str = "/SOLID lzma") -> None:
    languages = bundle.parent / "languages.nsh"
    languages.write_text(languages_script(version), "utf-8-sig")
    defines = {
        "BUNDLE": bundle,
        "COMPRESSOR": compressor,
        "ICON": bundle.parent / "icons" / "tenwise.ico",
        "KILOBYTES": bytes_in(bundle) // 1024,
        "LANGUAGES": languages,
        "NUMBERS": ".".join([*re.findall(r"\d+", version)[:3], "0"]),
        "PICTURE": bundle.parent / "icons" / "setup.bmp",
        "PUBLISHER": PUBLISHER,
        "SETUP": setup,
        "VERSION": version,
    }
    options = [f"-D{name}={value}" for name, value in defines.items()]
    if sys.platform != "win32":
        # 64-bit Wine cannot run the usual 32-bit installer, and NSIS for Windows makes only that.
        options.append("-XTarget amd64-unicode")
    script = PACKAGING / "windows" / "tenwise.nsi"
    run(_tool("makensis", "NSIS/makensis.exe"), "-WX", "-INPUTCHARSET", "UTF8", *options, script)


def languages_script(version: str) -> str:
    lines = []
    for language, words in words_by_language().items():
        if name := _NSIS_LANGUAGES.get(language):
            lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
            for key in _SETUP_WORDS:
                text = words[key].format(version=version).replace("$", "$$").replace('"', '$\\"')
                lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{text}"')
    return "\n".join([*lines, ""])


def _zip(bundle: Path) -> None:
    """7-Zip makes an ordinary zip file, a megabyte smaller than zlib can."""
    ZIP.unlink(missing_ok=True)
    seven_zip = shutil.which("7zz") or _tool("7z", "7-Zip/7z.exe")
    run(seven_zip, "a", "-tzip", "-mm=Deflate", "-mx=7", ZIP, bundle)


def _tool(name: str, usual_place: str) -> str | Path:
    """On Windows, neither tool puts itself on the path."""
    folders = [os.environ.get(variable) for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)")]
    places = [Path(folder, usual_place) for folder in folders if folder]
    return shutil.which(name) or next(filter(Path.exists, places), name)
