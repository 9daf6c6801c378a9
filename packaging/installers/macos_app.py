"""Describes and signs the macOS app, and puts it in a .dmg."""

import os
import platform
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from project import APP_ID, DIST, MIME_TYPE, PACKAGING, PUBLISHER, SOURCE_NOTICE, VERSION, emptied, run, step
from system_words import words_by_language

APP = "Tenwise.app"
OLDEST_MACOS = "14.4"  # what the Qt in constraints.txt needs, though its wheel's name says 14.0
_IDENTITY = "MACOS_SIGNING_IDENTITY"
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def info_plist() -> dict[str, object]:
    game_type = f"{APP_ID}.game"
    return {
        "CFBundleName": "Tenwise",
        "CFBundleDisplayName": "Tenwise",
        "CFBundleLocalizations": list(words_by_language()),  # or the system’s own panels stay in English
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.educational-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": f"© {PUBLISHER}, MIT licence",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Tenwise game",
                "CFBundleTypeIconFile": "tenwise.icns",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [game_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": game_type,
                "UTTypeDescription": "Tenwise game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["tenwise"],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }


def signing(env: Mapping[str, str]) -> dict[str, str]:
    """PyInstaller's options. With an identity it signs with the hardened run-time, and with none, ad hoc."""
    if not env.get(_IDENTITY):
        return {}
    entitlements = PACKAGING / "macos" / "entitlements.plist"
    return {"codesign_identity": env[_IDENTITY], "entitlements_file": str(entitlements)}


def notary_credentials(env: Mapping[str, str]) -> list[str]:
    """notarytool's options, or none. Half a set is a mistake that must not end in an unnotarised release."""
    if not any(env.get(name) for name in _NOTARY.values()):
        return []
    if missing := [name for name in (_IDENTITY, *_NOTARY.values()) if not env.get(name)]:
        sys.exit(f"Notarising also needs {', '.join(missing)}.")
    return [word for option, name in _NOTARY.items() for word in (option, env[name])]


def make(app: Path, env: Mapping[str, str] = os.environ) -> list[Path]:
    credentials = notary_credentials(env)
    run("codesign", "--verify", "--deep", "--strict", app)
    volume = emptied(app.parent / "volume")
    run("ditto", app, volume / APP)
    shutil.copy(app.with_name(SOURCE_NOTICE), volume)
    (volume / "Applications").symlink_to("/Applications")
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = DIST / f"tenwise-{VERSION}-macos-{chip}.dmg"
    layout = ["-volname", "Tenwise", "-fs", "HFS+", "-format", "ULMO"]
    run("hdiutil", "create", "-ov", *layout, "-srcfolder", volume, image)
    if identity := env.get(_IDENTITY):
        run("codesign", "--timestamp", "--sign", identity, image)
    if credentials:
        step("Waiting for Apple to notarise it")
        submit: list[str | Path] = ["xcrun", "notarytool", "submit", image, "--wait", *credentials]
        step(run(*submit, timeout=3600, secret=env["APPLE_APP_PASSWORD"]))
        run("xcrun", "stapler", "staple", image)  # fails unless Apple accepted it
    return [image]
