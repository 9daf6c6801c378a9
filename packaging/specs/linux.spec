# Run through: python3 packaging/dev.py build
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent / "installers"))
import freezing
import icons

icons.write_all(Path(DISTPATH) / "icons")
analysis, archive = freezing.analyse("linux")
COLLECT(freezing.program(analysis, archive), analysis.binaries, analysis.datas, name="tenwise", upx=False)
freezing.write_source_notice(Path(DISTPATH) / "tenwise")
