import math

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from tenwise_qt.api.tiles import Tile
from tenwise_qt.kit.theme import host_colours, theme_named
from tenwise_qt.kit.tiles.painting import FACE, fill_of, paint_tile, style_of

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
        for look in ("plain", "active", "ghost", "settling"):
            for light in ("off", "soft", "bright"):
                style = style_of(Tile(10**place, look=look, light=light), theme)
                worst = min(contrast(style.ink, style.body), contrast(style.ink, style.fill))
                assert worst >= least, (place, look, light)


@pytest.mark.parametrize("name", THEMES)
def test_the_highlighter_keeps_its_promise_that_ink_can_be_read_on_it(name):
    theme = theme_named(name)
    assert min(contrast(theme.ink, theme.highlighter(place)) for place in range(8)) >= 4.5


@pytest.mark.parametrize("name", THEMES)
def test_each_place_wears_more_trimming_than_the_one_below(qapp, name):
    """Counted in the picture, without hue: the rim and the stars of an empty tile."""
    theme, trimmings = theme_named(name), []
    for place in range(7):
        tile, image = Tile(10**place), QImage(400, 400, QImage.Format.Format_RGB32)
        body = style_of(tile, theme).body
        image.fill(body)
        with QPainter(image) as painter:
            painter.translate(200, 200)
            painter.scale(4, 4)
            paint_tile(painter, tile, theme, 0, ruled=True)
        rim = sum(image.pixel(200, y) != body.rgb() for y in range(60))
        stars = sum(image.pixel(x, y) != body.rgb() for x in (76, 324) for y in (76, 316))
        trimmings.append((rim, stars))
    assert trimmings == sorted(set(trimmings))


@pytest.mark.parametrize("name", ["light", "dark"])
def test_tiles_deepen_from_ones_to_thousands_and_start_bright_on_a_dark_page_too(name):
    styles = [style_of(Tile(10**place), theme_named(name)) for place in range(4)]
    for part in ("body", "fill"):
        brightness = [contrast(getattr(style, part), QColor("black")) for style in styles]
        assert brightness == sorted(brightness, reverse=True) and brightness[0] > 15


@pytest.mark.parametrize("name", THEMES)
def test_the_fill_stands_out_from_the_rest_of_the_tile(name):
    for place in range(8):
        style = style_of(Tile(10**place), theme_named(name))
        assert math.dist(style.fill.getRgb(), style.body.getRgb()) > 95, place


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
    image, fill = painted(Tile(number), theme), style_of(Tile(number), theme).fill
    top = next(y for y in range(100) if image.pixelColor(9, y) == fill)
    assert (50 + FACE.bottom() - top) / FACE.height() == pytest.approx(int(str(number)[0]) / 10, abs=0.015)


@pytest.mark.parametrize("number", [8, 80, 8000, 80000, 800000, 8 * 10**9, 123456])
def test_any_number_stays_inside_its_tile(qapp, number):
    theme = theme_named("light")
    image = painted(Tile(number), theme)
    ink = style_of(Tile(number), theme).ink.rgb()
    inked = [x for x in range(100) for y in range(100) if image.pixel(x, y) == ink]
    assert inked and min(inked) >= 9 and max(inked) <= 91


@pytest.mark.parametrize("name", THEMES)
def test_looks_and_lights_differ_without_hue(qapp, name):
    theme = theme_named(name)
    tiles = [Tile(4), Tile(4, look="ghost"), Tile(4, light="soft"), Tile(4, light="bright"), Tile(40)]
    tiles.append(Tile(4, look="settling"))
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
