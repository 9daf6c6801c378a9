"""The floor for side_by_side.py: a PySide6 window with 25 squares that change colour on any key."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QMainWindow


class Squares(QGraphicsView):
    def __init__(self):
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.presses = 0
        self.squares = [self.scene().addRect(100 * x, 100 * y, 90, 90) for x in range(5) for y in range(5)]
        for number, square in enumerate(self.squares):
            self.scene().addSimpleText(str(number)).setPos(square.rect().center())
        self.keyPressEvent(None)

    def keyPressEvent(self, event):
        self.presses += 1
        for number, square in enumerate(self.squares):
            square.setBrush(QColor.fromHsv((13 * number + 50 * self.presses) % 360, 110, 245))


if __name__ == "__main__":
    app = QApplication([])
    window = QMainWindow()
    window.setCentralWidget(Squares())
    window.resize(560, 790)
    window.show()
    app.exec()
