"""Shows pupils' faces in lists, and lets one be chosen."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_class._records import FACES
from tenwise_class._ui.fitting import fit_to_window
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Dialog, paint_avatar


def face_icon(*faces: int) -> QIcon:
    picture = QPixmap(112 * len(faces), 112)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for place, face in enumerate(faces):
            paint_avatar(painter, QRectF(112 * place + 2, 2, 108, 108), "", face)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


class FaceChooser(Dialog):
    """It offers only the faces that look like no classmate's."""

    def __init__(
        self, window: Window, name: str, taken: Collection[int], use: Callable[[int], object]
    ) -> None:
        super().__init__(window.front, name, tr("Cancel"))
        looks = {face % FACES for face in taken}
        self._use, self._faces = use, [face for face in range(FACES) if face not in looks] or [*range(FACES)]
        self.faces = QListWidget()
        self.faces.setAccessibleName(tr("Face"))
        self.faces.setViewMode(QListWidget.ViewMode.IconMode)
        self.faces.setMovement(QListWidget.Movement.Static)
        self.faces.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.faces.setIconSize(QSize(56, 56))
        self.faces.setGridSize(QSize(66, 66))
        for face in self._faces:
            item = QListWidgetItem(face_icon(face), "", self.faces)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{tr('Face')} {face + 1}")
        self.faces.itemClicked.connect(self._choose)
        self.faces.itemActivated.connect(self._choose)
        self.body.addWidget(self.faces, 1)
        fit_to_window(self, 36, 30)
        self.faces.setFocus()

    def _choose(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # some desktops send both signals for one click
            self.accept()
            self._use(self._faces[self.faces.row(item)])
