"""As much of the macOS build as runs anywhere: Apple's tools and PyInstaller are replaced by recorders."""

import plistlib
import runpy
import sys
from pathlib import Path
from unittest.mock import Mock

import macos_app
import project
import pytest

from tenwise_qt.core.sharing.game_file import SUFFIX

SIGNED = {"MACOS_SIGNING_IDENTITY": "Developer ID"}
NOTARISED = SIGNED | {"APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_APP_PASSWORD": "word"}


@pytest.fixture
def run_spec(tmp_path, monkeypatch):
    def run_spec(env):
        freezing, bundle = Mock(**{"analyse.return_value": (Mock(), Mock())}), Mock()
        monkeypatch.setitem(sys.modules, "freezing", freezing)
        monkeypatch.setattr(sys, "path", sys.path.copy())
        for name in NOTARISED:
            monkeypatch.setenv(name, env.get(name, ""))  # as a workflow sets a secret that is not there
        specs = project.PACKAGING / "specs"
        given = {"SPECPATH": str(specs), "DISTPATH": str(tmp_path), "COLLECT": Mock(), "BUNDLE": bundle}
        runpy.run_path(str(specs / "macos.spec"), given)
        return freezing.program.call_args.kwargs, bundle.call_args.kwargs

    return run_spec


def test_the_app_has_an_icon_retina_and_the_document_type(run_spec):
    program, app = run_spec({})
    assert program == {"console": False, "argv_emulation": False}
    assert (app["name"], app["version"]) == ("Tenwise.app", project.VERSION)
    assert Path(app["icon"]).read_bytes().startswith(b"icns")
    info = plistlib.loads(plistlib.dumps(app["info_plist"]))
    (document,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert info["NSHighResolutionCapable"] is True
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]


def test_an_identity_signs_the_app_with_its_entitlements(run_spec):
    program, _ = run_spec(SIGNED)
    assert program["codesign_identity"] == "Developer ID"
    entitlements = plistlib.loads(Path(program["entitlements_file"]).read_bytes())
    assert entitlements == {"com.apple.security.cs.allow-unsigned-executable-memory": True}


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
@pytest.mark.parametrize(("chip", "name"), [("arm64", "apple-silicon"), ("x86_64", "intel")])
@pytest.mark.parametrize(
    ("env", "last_steps"),
    [
        ({}, []),
        (SIGNED, ["codesign --timestamp"]),
        (NOTARISED, ["codesign --timestamp", "xcrun notarytool", "xcrun stapler"]),
    ],
)
def test_the_image_is_signed_and_notarised_as_credentials_allow(
    tmp_path, monkeypatch, env, last_steps, chip, name
):
    monkeypatch.setattr(macos_app, "run", run := Mock(return_value=""))
    monkeypatch.setattr("platform.machine", lambda: chip)
    (tmp_path / project.SOURCE_NOTICE).touch()
    (image,) = macos_app.make(tmp_path / "Tenwise.app", env)
    steps = [f"{call.args[0]} {call.args[1]}" for call in run.call_args_list]
    assert steps[2:] == ["hdiutil create", *last_steps]
    assert image.name == f"tenwise-{project.VERSION}-macos-{name}.dmg"
    assert (tmp_path / "volume" / "Applications").readlink() == Path("/Applications")
    assert (tmp_path / "volume" / project.SOURCE_NOTICE).exists()


@pytest.mark.parametrize("missing", list(NOTARISED))
def test_half_a_set_of_credentials_is_refused(missing):
    with pytest.raises(SystemExit, match=missing):
        macos_app.notary_credentials(NOTARISED | {missing: ""})
