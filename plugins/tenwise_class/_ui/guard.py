"""Puts the PIN before whatever could do harm, and has the class decide what happens to a pupil."""

from collections.abc import Callable
from functools import partial

from tenwise_class import _pin, _roll, _storing
from tenwise_class._model import classes, pupil_of
from tenwise_class._records import PIN
from tenwise_class._ui.prompt import Prompt
from tenwise_qt.api import Player, UserError, Window, on_first_use, tr
from tenwise_qt.api.widgets import label

_later = partial(on_first_use, "tenwise_class")


def guard(window: Window, action: str, player: Player | None, go_on: Callable[[], None]) -> None:
    """The PIN of any class here will do, since a class that arrives from another teacher brings its own."""
    _storing.upgrade(window)
    if action == "add":
        go_on = partial(_later("_ui.adding.ask_for_pupils"), window)
    elif action in ("rename", "delete") and player and (pupil := pupil_of(player)):
        ask = "ask_to_rename" if action == "rename" else "ask_to_archive"
        go_on = partial(_later(f"_ui.pupils.{ask}"), window, pupil)
    if not (pins := {pin for group in classes(window) if (pin := group.get(PIN))}):
        go_on()
        return

    def check(typed: str) -> None:
        if not any(_pin.matches(typed, pin) for pin in pins):
            raise UserError(tr("That is not the PIN."))

    prompt = Prompt(window, tr("For grown-ups"), [tr("PIN")], check, secret=True)
    prompt.accepted.connect(go_on)
    prompt.present()


def ask_for_new_pin(window: Window) -> None:
    def use(pin: str, again: str) -> None:
        if pin != again:
            raise UserError(tr("The two are not the same."))
        if pin and len(pin.strip()) < _pin.SHORTEST:
            raise UserError(tr("A PIN needs four or more digits or letters."))
        _roll.set_pin(window, _pin.hashed(pin) if pin else "")
        window.tell(tr("The PIN is set.") if pin else tr("The PIN has been removed."))

    prompt = Prompt(window, tr("PIN"), [tr("New PIN"), tr("The same again")], use, secret=True)
    about = tr(
        "It stops mistakes and is no security, so use none that you use elsewhere. The other computers get it"
        " too. Leave both boxes empty for no PIN."
    )
    prompt.body.insertWidget(0, label(about, muted=True))
    prompt.present()
