# Run through: python3 packaging/dev.py build [--wine]
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent / "installers"))
import freezing
import icons

icons.write_all(Path(DISTPATH) / "icons")
analysis, archive = freezing.analyse("win32")

# A Windows program either always has a console or never has one, so there are two: tenwise.exe for the game,
# and tenwise.com, which a terminal prefers when given `tenwise`. Both load their code from tenwise.pkg.
shared = {
    "icon": str(Path(DISTPATH) / "icons" / "tenwise.ico"),
    "version": freezing.windows_version_info(),
    "append_pkg": False,
}
game = freezing.program(analysis, archive, console=False, **shared)
terminal = freezing.program(analysis, archive, name="tenwise-terminal", console=True, **shared)
bundle = COLLECT(game, analysis.binaries, analysis.datas, name="tenwise", upx=False)
shutil.copyfile(terminal.name, Path(bundle.name) / "tenwise.com")
freezing.write_source_notice(Path(bundle.name))
