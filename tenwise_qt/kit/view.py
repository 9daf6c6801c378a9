"""Shows a scene whole, at any size, on squared paper."""

from PySide6.QtCore import QLineF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from tenwise_qt.kit.scene import BoardScene

_RULING = 20


class SceneView(QGraphicsView):
    refitted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.board_scene: BoardScene | None = None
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

    def set_scene(self, scene: BoardScene | None) -> None:
        old, self.board_scene = self.board_scene, scene
        self.setScene(scene)
        if old:
            old.dispose()
        self.resetCachedContent()
        self.fit()

    def sizeHint(self) -> QSize:
        return QSize(270, 310)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()
        self.refitted.emit()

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
            painter.setPen(QPen(theme._ruling, 0))
            for x in range(int(area.left() // _RULING) * _RULING, int(area.right()) + 1, _RULING):
                painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
            for y in range(int(area.top() // _RULING) * _RULING, int(area.bottom()) + 1, _RULING):
                painter.drawLine(QLineF(area.left(), y, area.right(), y))

    def fit(self) -> None:
        if self.board_scene:
            room, scene = self.viewport().size(), self.board_scene.sceneRect()
            scale = max(0.05, min((room.width() - 2) / scene.width(), (room.height() - 2) / scene.height()))
            self.setTransform(QTransform.fromScale(scale, scale))
