"""Shows a scene whole, at any size, on squared paper."""

from functools import partial

import shiboken6
from PySide6.QtCore import QCoreApplication, QLineF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.theme import host_colours

_RULING = 20


class SceneView(QGraphicsView):
    refitted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scenes: list[BoardScene] = []
        """At most one. In a list, so that it can be reached once this widget has been destroyed."""
        self.destroyed.connect(partial(_dispose, self._scenes))
        # To wrap a viewport that Qt made, PySide would first load every widget class that it has.
        self.setViewport(QWidget())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)

    @property
    def board_scene(self) -> BoardScene | None:
        return self._scenes[0] if self._scenes else None

    def set_scene(self, scene: BoardScene | None) -> None:
        """The view owns the scene, and disposes of it when it gets another or is destroyed."""
        if scene is self.board_scene:
            return
        self.setScene(scene)
        _dispose(self._scenes)
        if scene:
            self._scenes.append(scene)
            # As a widget's child it would be dead, items and all, before its renderers could be closed.
            scene.setParent(QCoreApplication.instance())
            scene.sceneRectChanged.connect(self._refit)
        # The paper covers all of it, so Qt need not clear it first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, scene is not None)
        self.viewport().setAutoFillBackground(scene is None)
        if scene is None:
            self.viewport().setBackgroundRole(self.window().backgroundRole())  # or it leaves a white stripe
        self.resetCachedContent()
        self.fit()

    def sizeHint(self) -> QSize:
        return QSize(270, 310)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.board_scene:
            with QPainter(self.viewport()) as painter:  # which knows the density of a picture too
                density = painter.deviceTransform().m11()
            self.board_scene.fit_pixels(self.transform().m11() * density)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # a view would scroll on the arrows, even with no scroll bars

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.board_scene:
            area, theme = QRectF(rect), self.board_scene.theme
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.paper)
            painter.drawRect(area.adjusted(-1, -1, 1, 1))  # fillRect makes PySide build its gradient classes
            painter.setPen(QPen(host_colours(theme).ruling, 0))
            for x in range(int(area.left() // _RULING) * _RULING, int(area.right()) + 1, _RULING):
                painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
            for y in range(int(area.top() // _RULING) * _RULING, int(area.bottom()) + 1, _RULING):
                painter.drawLine(QLineF(area.left(), y, area.right(), y))

    def fit(self) -> None:
        if self.board_scene:
            room = self.viewport().size()
            self.board_scene.fit_view(wide=room.width() > room.height())
            scene = self.board_scene.sceneRect()
            scale = max(0.05, min((room.width() - 2) / scene.width(), (room.height() - 2) / scene.height()))
            self.setTransform(QTransform.fromScale(scale, scale))

    def _refit(self) -> None:
        self.resetCachedContent()
        self.fit()
        self.refitted.emit()


def _dispose(scenes: list[BoardScene], *_: object) -> None:
    while scenes:
        if shiboken6.isValid(scene := scenes.pop()):
            scene.dispose()
