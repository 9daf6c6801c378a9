import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from tenwise_qt.kit.theme import host_colours, theme_named
from tenwise_qt.kit.tile import FACE, Tile, colours_of, fill_of, paint_tile

THEMES = ["light", "dark", "contrast"]


def contrast(*colours):
    """The ratio that WCAG 2 defines."""

    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def painted(tile, theme):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    image.fill(theme.paper)
    with QPainter(image) as painter:
        painter.translate(50, 50)
        paint_tile(painter, tile, theme, fill_of(tile), ruled=False)
    return image


@pytest.mark.parametrize("name", THEMES)
def test_digits_reach_four_and_a_half_to_one_on_both_parts_of_every_tile(name):
    theme, least = theme_named(name), 7 if name == "contrast" else 4.5
    for place in range(8):
        for look in ("plain", "active", "ghost"):
            for light in ("off", "soft", "bright"):
                marker, ink = colours_of(Tile(10**place, look=look, light=light), theme)
                assert min(contrast(ink, marker.body), contrast(ink, marker.fill)) >= least, (
                    place,
                    look,
                    light,
                )


@pytest.mark.parametrize("name", THEMES)
def test_other_text_does_too(name):
    theme = theme_named(name)
    for text in (theme.ink, theme.muted, theme.accent):
        assert (
            min(contrast(text, ground) for ground in (theme.paper, theme.surface, host_colours(theme).chrome))
            >= 4.5
        )
    assert contrast(theme.on_accent, theme.accent) >= 4.5


@pytest.mark.parametrize("number", [3, 7, 70, 700, 700000])
def test_the_fill_is_the_leading_digit_in_tenths(qapp, number):
    theme = theme_named("light")
    image, fill = painted(Tile(number), theme), theme.highlighter(len(str(number)) - 1)
    top = next(y for y in range(100) if image.pixelColor(9, y) == fill)
    assert (50 + FACE.bottom() - top) / FACE.height() == pytest.approx(int(str(number)[0]) / 10, abs=0.015)


@pytest.mark.parametrize("number", [8, 80, 8000, 80000, 800000, 8 * 10**9, 123456])
def test_any_number_stays_inside_its_tile(qapp, number):
    theme = theme_named("light")
    image = painted(Tile(number), theme)
    inked = [
        x for x in range(100) for y in range(100) if contrast(image.pixelColor(x, y), QColor("white")) > 7
    ]
    assert inked and min(inked) >= 9 and max(inked) <= 91


@pytest.mark.parametrize("name", THEMES)
def test_looks_and_lights_differ_without_hue(qapp, name):
    theme = theme_named(name)
    tiles = [Tile(4), Tile(4, look="ghost"), Tile(4, light="soft"), Tile(4, light="bright"), Tile(40)]
    greys = [
        bytes(painted(t, theme).convertToFormat(QImage.Format.Format_Grayscale8).constBits()) for t in tiles
    ]
    for index, first in enumerate(greys):
        for second in greys[:index]:
            assert sum(abs(a - b) > 40 for a, b in zip(first, second, strict=True)) > 300


def test_a_tile_of_the_wrong_kind_fails_where_it_is_made():
    with pytest.raises(TypeError, match="not list"):
        Tile([1])
    with pytest.raises(ValueError, match="'shiny'"):
        Tile(1, look="shiny")
