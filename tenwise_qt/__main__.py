"""Where `python -m tenwise_qt` starts."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Python puts the working directory first on the path, where it could supply modules and plugins.
    if not sys.flags.safe_path and Path(sys.path[0]) == Path.cwd():
        del sys.path[0]
    from tenwise_qt.cli import main

    sys.exit(main())
