import sys
from pathlib import Path

# The build's modules are scripts that import each other by bare name.
sys.path.append(str(Path(__file__).parents[2] / "packaging" / "installers"))
