# Run through: python3 packaging/dev.py build
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent / "installers"))
import freezing
import icons
import macos_app
import project

icons.write_all(Path(DISTPATH) / "icons")
analysis, archive = freezing.analyse("darwin")
program = freezing.program(
    analysis,
    archive,
    console=False,
    argv_emulation=False,  # it would swallow the file-open events that the window handles
    **macos_app.signing(os.environ),
)
BUNDLE(
    COLLECT(program, analysis.binaries, analysis.datas, name="tenwise", upx=False),
    name=macos_app.APP,
    icon=str(Path(DISTPATH) / "icons" / "tenwise.icns"),
    bundle_identifier=project.APP_ID,
    version=project.VERSION,
    info_plist=macos_app.info_plist(),
)
freezing.write_source_notice(Path(DISTPATH))
