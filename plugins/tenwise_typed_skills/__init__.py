"""Typed skills: a teacher or parent makes a skill by typing its facts."""

from collections.abc import MutableMapping, Sequence
from typing import Any

from tenwise_qt.api import App, MenuItem, Player, Skill, hookimpl, on_first_use, tr


@hookimpl
def tenwise_skills(data: MutableMapping[str, Any]) -> list[Skill]:
    skills: list[Skill] = on_first_use(__name__, "_saved.skills_in")(data)
    return skills


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(
            tr("Your own skills…"),
            on_first_use(__name__, "_dialog.edit_skills"),
            icon="pencil",
            place="teacher",
        )
    ]


@hookimpl
def tenwise_pack(app: App, player: Player | None) -> Any:
    return None if player else on_first_use(__name__, "_saved.packed")(app) or None


@hookimpl
def tenwise_merge(app: App, player: Player | None, copies: Sequence[Any]) -> None:
    for copy in () if player else copies:
        on_first_use(__name__, "_saved.merge")(app, copy)
