"""What a widget paints. A test's window paints nothing until it is asked."""

from unittest.mock import patch

from driver import flush
from tenwise_qt.kit import text


def picture_of(widget):
    flush()
    return widget.grab().toImage()


def written_on(widget):
    """The texts that it paints in the kit's letters."""
    with patch.object(text, "write_at", wraps=text.write_at) as write_at:
        picture_of(widget)
    return [call.args[2] for call in write_at.call_args_list]


def has_colour(widget, colour):
    picture = picture_of(widget)
    return colour.rgba() in memoryview(picture.constBits()).cast("I")
