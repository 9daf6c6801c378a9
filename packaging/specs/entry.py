"""Where a frozen Tenwise starts."""

import importlib
import os
import sys


def _serve_multiprocessing() -> None:
    """Never returns in a worker. PyInstaller would import all this at every start."""
    import multiprocessing

    importlib.import_module("pyi_rth_multiprocessing")
    multiprocessing.freeze_support()


def _hide_our_libraries() -> None:
    """The file manager that we open must not load them. The loader has read the path already."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that our own workers set it up afresh


if __name__ == "__main__":
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        _serve_multiprocessing()
    if sys.platform == "linux":
        _hide_our_libraries()
    try:
        from tenwise_qt.cli import main
    except Exception as error:  # a file is damaged, or a library missing: there are no languages and no log
        from tenwise_qt.core.system.message_box import errors_are_read, show_box

        if errors_are_read():
            raise
        show_box(f"Tenwise cannot start: {error}")
        sys.exit(1)

    sys.exit(main())
