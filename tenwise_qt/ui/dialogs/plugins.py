"""Lists the plugins, and switches them on and off."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.registry import PluginInfo
from tenwise_qt.core.reports import origin_text, state_text
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.dialogs import Dialog
from tenwise_qt.widgets.labels import label


class PluginsDialog(Dialog):
    def __init__(self, parent: QWidget, host: Host, switch: Callable[[str, bool], object]) -> None:
        super().__init__(parent, tr("Plugins"))
        self._host, self._switch_plugin = host, switch
        self.tree = QTreeWidget()
        self.tree.setRootIsDecorated(False)
        self.tree.setAccessibleName(tr("Plugins"))
        self.tree.setHeaderLabels(
            [
                tr("Name"),
                tr("Version"),
                tr("Origin", context="of a plugin"),
                tr("State", context="of a plugin"),
            ]
        )
        self.reason = label(bold=True)
        self.reason.setMinimumHeight(2 * self.reason.fontMetrics().lineSpacing())  # so the list does not jump
        self.body.addWidget(self.tree)
        self.body.addWidget(self.reason)
        self.body.addWidget(label(tr("A plugin can do anything that you can. Add only those you trust.")))
        if self._host.safe_mode:
            self.body.addWidget(label(tr("Safe mode: only the bundled plugins are loaded.")))
        self.open_folder = Button(tr("Open plugin folder"), self._open_folder)
        self.add_button(self.open_folder)
        self._list()
        self.tree.itemChanged.connect(self._switch, Qt.ConnectionType.QueuedConnection)
        self.tree.currentItemChanged.connect(self._explain)
        self.resize(max(560, 32 * self.fontMetrics().height()), 640)
        self.tree.setFocus()

    def _list(self) -> None:
        self._plugins, selected = self._host.registry.plugins(), self.tree.currentIndex().row()
        self.tree.clear()
        for plugin in self._plugins:
            item = QTreeWidgetItem([plugin.name, plugin.version, origin_text(plugin), state_text(plugin)])
            item.setCheckState(0, Qt.CheckState.Unchecked if plugin.state == "off" else Qt.CheckState.Checked)
            item.setSizeHint(
                1, QSize(self.fontMetrics().horizontalAdvance(plugin.version) + 40, TOUCH_TARGET)
            )
            self.tree.addTopLevelItem(item)
        for column in range(self.tree.columnCount()):
            self.tree.resizeColumnToContents(column)
        failed = [index for index, plugin in enumerate(self._plugins) if plugin.reason]
        self.tree.setCurrentIndex(
            self.tree.model().index(selected if selected >= 0 else next(iter(failed), 0), 0)
        )
        self._explain()

    def _explain(self) -> None:
        index = self.tree.currentIndex().row()
        self.reason.setText(self._about(self._plugins[index]) if 0 <= index < len(self._plugins) else "")

    def _about(self, plugin: PluginInfo) -> str:
        if plugin.reason:
            failed = tr("{cause}\nThe details are in tenwise.log, beside the plugin folder.")
            return failed.format(cause=plugin.reason)
        titles = self._host.registry.titles(plugin.name)
        return tr("Adds {titles}").format(titles=", ".join(titles)) if titles else ""

    def _switch(self) -> None:
        for index, plugin in enumerate(self._plugins):
            item = self.tree.topLevelItem(index)
            if item and (on := item.checkState(0) == Qt.CheckState.Checked) == (plugin.state == "off"):
                self.tree.setCurrentItem(item)  # a click on its box alone does not
                self._switch_plugin(plugin.name, on)
        self._list()
        if not self._host.registry.modes:
            self.reason.setText(tr("No game is switched on."))

    def _open_folder(self) -> None:
        folder = self._host.plugin_folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.reason.setText(
                tr("Cannot make {folder}: {cause}.").format(folder=folder, cause=error.strerror)
            )
            return
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        self.reason.setText(tr("Plugins put in {folder} load at the next start.").format(folder=folder))
