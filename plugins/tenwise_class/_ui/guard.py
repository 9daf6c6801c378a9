"""Puts the PIN before whatever could do harm, and makes deleting a pupil something that can be undone."""

from collections.abc import Callable
from functools import partial

from tenwise_class import _pin, _roll
from tenwise_class._classes import with_pin
from tenwise_class._ui.deleting import ask_to_delete
from tenwise_class._ui.prompt import Prompt
from tenwise_qt.api import Player, UserError, Window, tr
from tenwise_qt.api.widgets import label


def guard(window: Window, action: str, player: Player | None, go_on: Callable[[], None]) -> None:
    if action == "rename":
        _roll.change(window)  # their present name is what other laptops may know them by
    if action == "delete" and player and player.id in [each.id for each in _roll.pupils_here(window)]:
        go_on = partial(ask_to_delete, window, player)
    if not (stored := window.data.get("pin", (0, ""))[1]):
        go_on()
        return

    def check(pin: str) -> None:
        if not _pin.matches(pin, stored):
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
        _roll.change(window, lambda whole: with_pin(whole, _pin.hashed(pin) if pin else ""))
        window.tell(tr("The PIN is set.") if pin else tr("The PIN has been removed."))

    prompt = Prompt(window, tr("PIN"), [tr("New PIN"), tr("The same again")], use, secret=True)
    about = tr(
        "It stops mistakes and is no security, so use none that you use elsewhere. The class file takes it to"
        " the other laptops. Leave both boxes empty for no PIN."
    )
    prompt.body.insertWidget(0, label(about, muted=True))
    prompt.present()
