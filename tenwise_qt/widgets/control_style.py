"""Draws Qt's own controls like the kit's, in the palette's colours, whoever made them.

It is a style and not a style sheet, so a change of theme or font reaches every control by itself.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProxyStyle, QStyle, QStyleOption, QWidget

from tenwise_qt.widgets import control_painting as paint
from tenwise_qt.widgets.button import TOUCH_TARGET, Button

Primitive = QStyle.PrimitiveElement
Control = QStyle.ControlElement
Complex = QStyle.ComplexControl
Metric = QStyle.PixelMetric
Contents = QStyle.ContentsType
Part = QStyle.SubControl

_PRIMITIVES = {
    Primitive.PE_IndicatorCheckBox: paint.tick_box,
    Primitive.PE_IndicatorItemViewItemCheck: paint.tick_box,
    Primitive.PE_IndicatorRadioButton: paint.radio_button,
    Primitive.PE_PanelButtonCommand: paint.button,
    Primitive.PE_PanelButtonTool: paint.button,
    Primitive.PE_PanelLineEdit: paint.line_edit,
    Primitive.PE_FrameTabWidget: paint.line_under_tabs,
    Primitive.PE_FrameTabBarBase: paint.nothing,
    Primitive.PE_IndicatorTabTearLeft: paint.nothing,
    Primitive.PE_IndicatorTabTearRight: paint.nothing,
    Primitive.PE_FrameFocusRect: paint.focus_ring,
    Primitive.PE_FrameGroupBox: paint.frame,
    Primitive.PE_Frame: paint.frame,
    Primitive.PE_PanelMenu: paint.menu,
    Primitive.PE_PanelItemViewRow: paint.list_row,
    Primitive.PE_PanelItemViewItem: paint.list_item,
}
_CONTROLS = {
    Control.CE_TabBarTabShape: paint.tab,
    Control.CE_HeaderSection: paint.heading,
    Control.CE_HeaderEmptyArea: paint.heading,
    Control.CE_ProgressBarGroove: paint.nothing,
    Control.CE_ProgressBarContents: paint.progress,
    Control.CE_MenuBarEmptyArea: paint.background,
    Control.CE_MenuBarItem: paint.menu_title,
}
_COMPLEX: dict[Complex, tuple[Callable[..., None], list[Part]]] = {
    Complex.CC_ScrollBar: (paint.scroll_bar, [Part.SC_ScrollBarSlider]),
    Complex.CC_Slider: (paint.slider, [Part.SC_SliderHandle]),
    Complex.CC_ComboBox: (paint.combo_box, [Part.SC_ComboBoxArrow]),
    Complex.CC_SpinBox: (paint.spin_box, [Part.SC_SpinBoxDown, Part.SC_SpinBoxUp]),
}
_METRICS = {
    Metric.PM_IndicatorWidth: 22,
    Metric.PM_IndicatorHeight: 22,
    Metric.PM_ExclusiveIndicatorWidth: 22,
    Metric.PM_ExclusiveIndicatorHeight: 22,
    Metric.PM_CheckBoxLabelSpacing: 10,
    Metric.PM_SliderLength: 22,
    Metric.PM_SliderThickness: 22,
    Metric.PM_SliderControlThickness: 22,
    Metric.PM_FocusFrameHMargin: 5,  # which is also the margin of a list's text
    Metric.PM_HeaderMargin: 6,
    Metric.PM_TabBarTabHSpace: 28,
    Metric.PM_TabBarScrollButtonWidth: TOUCH_TARGET + 2,
}
_FIELDS = (Contents.CT_ComboBox, Contents.CT_SpinBox, Contents.CT_LineEdit, Contents.CT_PushButton)
_MENU_ITEM_PADDING = QSize(12, 6)
_FIELD_MARGIN = 10
_ARROW_WIDTH = 34
_LIST_FRAME = 5
_SHORTEST_HANDLE = 32


_NATIVE = (
    "QAbstractButton QAbstractItemView QAbstractSlider QAbstractSpinBox QComboBox QGroupBox QLineEdit QMenu"
    " QMenuBar QPlainTextEdit QProgressBar QTabBar QTabWidget QTextEdit"
)


class AppStyle(QProxyStyle):
    """Gives ControlStyle to each of Qt's controls just before it is first shown.

    Qt consults the app's style from inside constructors, so Python would be handed half-built widgets.
    """

    def __init__(self) -> None:
        super().__init__("fusion")
        self._controls = ControlStyle()
        self._controls.setParent(self)

    def polish(self, target: Any) -> Any:
        result = super().polish(target)
        is_foreign = isinstance(target, QWidget) and not isinstance(target, Button)
        if is_foreign and any(map(target.inherits, _NATIVE.split())):
            target.setStyle(self._controls)
        return result


class ControlStyle(QProxyStyle):
    def __init__(self) -> None:
        super().__init__("fusion")

    def drawPrimitive(
        self, element: Primitive, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if draw := _PRIMITIVES.get(element):
            paint.smoothly(draw, painter, option)
        else:
            super().drawPrimitive(element, option, painter, widget)

    def drawControl(
        self, element: Control, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if draw := _CONTROLS.get(element):
            paint.smoothly(draw, painter, option)
        else:
            super().drawControl(element, option, painter, widget)

    def drawComplexControl(
        self, control: Complex, option: Any, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if control in _COMPLEX:
            draw, parts = _COMPLEX[control]
            places = [self.subControlRect(control, option, part, widget) for part in parts]
            paint.smoothly(draw, painter, option, *places)
        else:
            super().drawComplexControl(control, option, painter, widget)

    def pixelMetric(self, metric: Metric, option: Any = None, widget: QWidget | None = None) -> int:
        if metric == Metric.PM_DefaultFrameWidth and widget and widget.inherits("QAbstractScrollArea"):
            return _LIST_FRAME  # which keeps the square viewport inside the rounded outline
        return _METRICS.get(metric) or super().pixelMetric(metric, option, widget)

    def sizeFromContents(self, kind: Contents, option: Any, size: QSize, widget: Any = None) -> QSize:
        usual = super().sizeFromContents(kind, option, size, widget)
        if kind == Contents.CT_MenuItem and option.text:
            return usual + _MENU_ITEM_PADDING
        if kind in _FIELDS and (kind != Contents.CT_LineEdit or option.lineWidth):
            arrows = {Contents.CT_ComboBox: 1, Contents.CT_SpinBox: 2}.get(kind, 0)
            width = size.width() + 2 * _FIELD_MARGIN + arrows * _ARROW_WIDTH
            return QSize(width, max(TOUCH_TARGET, size.height() + 8)).expandedTo(usual)
        return usual

    def subElementRect(self, element: QStyle.SubElement, option: Any, widget: Any = None) -> QRect:
        usual = super().subElementRect(element, option, widget)
        if element == QStyle.SubElement.SE_LineEditContents and option.lineWidth:
            return usual.adjusted(_FIELD_MARGIN - 2, 0, 2 - _FIELD_MARGIN, 0)
        return usual

    def subControlRect(self, control: Complex, option: Any, part: Part, widget: Any = None) -> QRect:
        if control == Complex.CC_ScrollBar:
            place = _scroll_bar_part(option, part)
        elif control == Complex.CC_SpinBox and part != Part.SC_SpinBoxFrame:
            place = _field_part(option.rect, part, [Part.SC_SpinBoxUp, Part.SC_SpinBoxDown])
        elif control == Complex.CC_ComboBox and part in (Part.SC_ComboBoxArrow, Part.SC_ComboBoxEditField):
            place = _field_part(option.rect, part, [Part.SC_ComboBoxArrow])
        else:
            return super().subControlRect(control, option, part, widget)
        return self.visualRect(option.direction, option.rect, place)


def _field_part(box: QRect, part: Part, arrows: list[Part]) -> QRect:
    """The arrows stand side by side from the right, each wide enough for a finger. The text has the rest."""
    if part in arrows:
        return QRect(
            box.right() - (arrows.index(part) + 1) * _ARROW_WIDTH, box.y(), _ARROW_WIDTH, box.height()
        )
    return box.adjusted(_FIELD_MARGIN, 3, -len(arrows) * _ARROW_WIDTH, -3)


def _scroll_bar_part(bar: Any, part: Part) -> QRect:
    """There are no arrows, so the handle has the whole length."""
    upright = bar.orientation == Qt.Orientation.Vertical
    whole = bar.rect.height() if upright else bar.rect.width()
    share = bar.pageStep / max(1, bar.maximum - bar.minimum + bar.pageStep)
    handle = min(whole, max(_SHORTEST_HANDLE, round(whole * share)))
    before = QStyle.sliderPositionFromValue(
        bar.minimum, bar.maximum, bar.sliderPosition, whole - handle, bar.upsideDown
    )
    start, length = {
        Part.SC_ScrollBarGroove: (0, whole),
        Part.SC_ScrollBarSubPage: (0, before),
        Part.SC_ScrollBarSlider: (before, handle),
        Part.SC_ScrollBarAddPage: (before + handle, whole - before - handle),
    }.get(part, (0, 0))
    return (
        QRect(0, start, bar.rect.width(), length) if upright else QRect(start, 0, length, bar.rect.height())
    )
