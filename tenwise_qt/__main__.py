"""Where the `tenwise` command and `python -m tenwise_qt` start."""

import gc
import sys
from pathlib import Path


def main() -> int:
    gc.disable()  # imports make many objects and no garbage
    from tenwise_qt import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    # Python puts the working directory first on the path, where it could supply modules and plugins.
    if not sys.flags.safe_path and Path(sys.path[0]) == Path.cwd():
        del sys.path[0]
    sys.exit(main())
