"""Catches the exceptions that have no caller of ours to go to."""

import sys
from types import TracebackType

from tenwise_qt.api import tr
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.faults import describe
from tenwise_qt.kit.overrides import guard_overrides_on_import


def catch_stray_exceptions(host: Host) -> None:
    """Qt sends exceptions in slots and paint methods here, and a plugin's widgets have no other guard."""

    def catch(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, PluginError):
            return
        if plugin := host.faults.culprit(error.with_traceback(trace)):
            host.faults.report(plugin, error)
        else:
            message = tr("Something went wrong ({cause}). The details are in tenwise.log in the data folder.")
            host.faults.log(message := message.format(cause=describe(error)), error)
            host.notices.post(message)

    sys.excepthook = catch
    guard_overrides_on_import(lambda name: name.startswith("tenwise_qt.") or host.faults.owner_of(name))
