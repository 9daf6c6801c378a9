"""Makes the MSI, with which an administrator installs Tenwise for every account."""

import hashlib
import re
import uuid
from codecs import BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from project import APP_ID, OLDEST_WINDOWS_BUILD, PACKAGING, PUBLISHER, VERSION, run
from system_words import words_by_language

_PLATFORMS = {"x64": "x64", "arm64": "Arm64"}
_PUBLIC = "EARLIER;LATER;WINDOWSBUILD;INSTALLDIR;CLASSFOLDER;CLASSKEYFILE;SETUPFOLDER"
_SETUP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Tenwise"
_EXISTING_FOLDER_IN_64_BIT_KEY = 16
_PROGRAM_RUN_LATER_AS_SYSTEM = 34 | 1024 | 2048
_ON_INSTALLING = 1


def make(bundle: Path, msi: Path, processor: str, version: str = VERSION) -> None:
    folder, words = bundle.parent, words_by_language()["en"]
    # Windows writes any letter to a file that is UTF-16 already, and only its code page to any other.
    (folder / "class.ini").write_bytes(BOM_UTF16_LE + "\r\n".encode("utf-16-le"))
    ElementTree(_files(bundle)).write(folder / "files.wxs", "utf-8")
    major, minor, patch = map(int, re.findall(r"\d+", version)[:3])
    variables = {
        "FileKind": words["file"],
        "OldestBuild": OLDEST_WINDOWS_BUILD,
        "Publisher": PUBLISHER,
        "TooOld": words["too_old"],
        "Version": f"{major}.{minor}.{patch}",
        "NextVersion": f"{major}.{minor}.{patch + 1}",
    }
    defines = [f"--define={name}={value}" for name, value in variables.items()]
    sources = [PACKAGING / "windows" / "tenwise.wxs", folder / "files.wxs"]
    run("wixl", "--arch", "x64", *defines, "--output", msi, *sources, cwd=folder)
    queries = [
        f"UPDATE Property SET Value = '{_PUBLIC}' WHERE Property = 'SecureCustomProperties'",
        *_class_settings(),
        *_replacing_setup(),
    ]
    run("msibuild", msi, *(word for query in queries for word in ("-q", query)))
    # A package for ARM differs only in this, and wixl cannot be asked for one.
    platform, package = f"{_PLATFORMS[processor]};1033", f"{{{uuid.uuid4()}}}".upper()
    run("msibuild", msi, "-s", "Tenwise", PUBLISHER, platform, package)


def _files(bundle: Path) -> Element:
    """Each file is a component of its own, named after its path."""
    root = Element("Wix", xmlns="http://schemas.microsoft.com/wix/2006/wi")
    fragment = SubElement(root, "Fragment")
    folders = {bundle: SubElement(fragment, "DirectoryRef", Id="INSTALLDIR")}
    group = SubElement(fragment, "ComponentGroup", Id="Bundle")
    for path in sorted(bundle.rglob("*")):
        source = path.relative_to(bundle.parent).as_posix()
        name = "_" + hashlib.sha256(source.encode()).hexdigest()[:16]
        if path.is_dir():
            folders[path] = SubElement(folders[path.parent], "Directory", Id=name, Name=path.name)
            continue
        guid = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{APP_ID}/{source}")).upper()
        component = SubElement(folders[path.parent], "Component", Id=name, Guid=guid, Win64="yes")
        SubElement(component, "File", Id=name, Name=path.name, Source=source, KeyPath="yes")
        SubElement(group, "ComponentRef", Id=name)
    return root


def _class_settings() -> Iterator[str]:
    """Writes class.ini if CLASSFOLDER is given.

    Windows forgets a component that has no id, so no later upgrade, repair or removal touches the file.
    """
    yield "UPDATE Component SET ComponentId='', `Condition`='CLASSFOLDER' WHERE Component='ClassSettings'"
    yield (
        "CREATE TABLE IniFile (IniFile CHAR(72) NOT NULL, FileName CHAR(255) NOT NULL LOCALIZABLE,"
        " DirProperty CHAR(72), Section CHAR(96) NOT NULL LOCALIZABLE, `Key` CHAR(128) NOT NULL LOCALIZABLE,"
        " Value CHAR(255) NOT NULL LOCALIZABLE, Action SHORT NOT NULL, Component_ CHAR(72) NOT NULL"
        " PRIMARY KEY IniFile)"
    )
    file = {"FileName": "class.ini", "DirProperty": "SettingsFolder", "Component_": "ClassSettings"}
    for key, name in {"folder": "CLASSFOLDER", "key-file": "CLASSKEYFILE"}.items():
        yield _row("IniFile", IniFile=name, Section="class", Key=key, Value=f"[{name}]", Action=0, **file)
    yield _row("InstallExecuteSequence", Action="WriteIniValues", Condition="CLASSFOLDER", Sequence=5100)


def _replacing_setup() -> Iterator[str]:
    """Removes a copy that the setup program of Tenwise 1.0 installed for all users."""
    yield _row("AppSearch", Property="SETUPFOLDER", Signature_="Setup")
    search = {"Key": _SETUP_KEY, "Name": "InstallLocation"}
    yield _row("RegLocator", Signature_="Setup", Root=2, Type=_EXISTING_FOLDER_IN_64_BIT_KEY, **search)
    # With _?= the uninstaller returns only when it has finished, but cannot delete itself.
    command = '"[SETUPFOLDER]uninstall.exe" /S _?=[SETUPFOLDER]'
    action = "RemoveSetup"
    yield _row(
        "CustomAction", Action=action, Type=_PROGRAM_RUN_LATER_AS_SYSTEM, Source="TARGETDIR", Target=command
    )
    yield _row(
        "InstallExecuteSequence", Action=action, Condition="SETUPFOLDER AND NOT Installed", Sequence=1550
    )
    file = {"FileName": "uninstall.exe", "DirProperty": "SETUPFOLDER", "Component_": "Desktop"}
    yield _row("RemoveFile", FileKey="Uninstaller", InstallMode=_ON_INSTALLING, **file)


def _row(table: str, **cells: str | int) -> str:
    names = ", ".join(f"`{name}`" for name in cells)
    values = ", ".join(f"'{value}'" if isinstance(value, str) else str(value) for value in cells.values())
    return f"INSERT INTO `{table}` ({names}) VALUES ({values})"
