import shutil
import subprocess

import pytest
import windows_msi
import windows_signing


def needs(*tools):
    return pytest.mark.skipif(not all(map(shutil.which, tools)), reason=f"needs {', '.join(tools)}")


def program(path, certificates=b""):
    """As much of a 64-bit Windows program as the build reads."""
    header = (b"\x64\x86".ljust(164, b"\0") + certificates).ljust(240, b"\0")
    path.write_bytes(b"MZ".ljust(0x3C, b"\0") + b"\x40\0\0\0PE\0\0" + header)
    return path


def test_only_code_that_nobody_has_signed_is_signed(tmp_path):
    ours = [program(tmp_path / name) for name in ("a.pyd", "tenwise.com", "tenwise.exe")]
    program(tmp_path / "Qt6Core.dll", certificates=b"\0\x10\0\0\0\x20\0\0")
    (tmp_path / "tenwise.pkg").touch()
    assert windows_signing.unsigned_code(tmp_path) == ours


def test_with_no_key_nothing_is_signed(tmp_path, monkeypatch):
    monkeypatch.setenv("WINDOWS_SIGNING_OPTIONS", "")
    before = (path := program(tmp_path / "tenwise.exe")).read_bytes()
    windows_signing.sign([path])
    assert path.read_bytes() == before


@needs("wixl", "msibuild", "msiinfo")
@pytest.mark.parametrize(("processor", "platform"), [("x64", "x64"), ("arm64", "Arm64")])
def test_the_msi_names_its_processor_its_files_and_its_properties(tmp_path, processor, platform):
    def read(*words):
        return subprocess.check_output(["msiinfo", words[0], msi, *words[1:]], text=True, cwd=tmp_path)

    (inner := tmp_path / "tenwise" / "_internal").mkdir(parents=True)
    (inner / "Qt & co.txt").write_text("x")
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons" / "tenwise.ico").write_text("x")
    windows_msi.make(inner.parent, msi := tmp_path / "a.msi", processor, "2.3.4")
    assert f"Template: {platform};1033" in read("suminfo") and "Qt & co.txt" in read("export", "File")
    assert "class\tfolder\t[CLASSFOLDER]" in read("export", "IniFile")
    assert "ClassSettings\t\tSettingsFolder\t256\tCLASSFOLDER" in read("export", "Component")
    assert "\t0.0.0\t2.3.5\t\t256\t\tEARLIER" in read("export", "Upgrade")
