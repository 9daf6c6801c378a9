"""Where a frozen Tenwise starts."""

import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path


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


def _check_processor() -> None:
    """The Qt that is bundled for x86-64 Linux would end on an illegal instruction, without a word."""
    with suppress(FileNotFoundError), Path("/proc/cpuinfo").open(encoding="utf-8") as lines:
        flags = next((line.split() for line in lines if line.startswith("flags")), None)  # ARM has none
        if flags and not {"sse4_2", "popcnt"} <= set(flags):
            raise OSError("this download needs a processor with SSE4.2.")


if __name__ == "__main__":
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        _serve_multiprocessing()
    try:
        if sys.platform == "linux":
            _hide_our_libraries()
            _check_processor()
        from tenwise_qt.cli import main
    except Exception as error:  # so early that there are no languages and no log
        from tenwise_qt.core.system.message_box import errors_are_read, show_box

        message = f"Tenwise cannot start: {error}"
        if not errors_are_read():
            show_box(message)
        sys.exit(message)

    sys.exit(main())
