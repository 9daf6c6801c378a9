"""Reads the set work that the earlier release stored, which named pairs and Sum Stack's options itself."""

from typing import Any

from tenwise_class._set_work.terms import MOST_MINUTES, Assignment, Task, Terms

LABEL = "earlier-work"

_SKILL = "pairs-10"
_ALL_PAIRS = 5


def read(stored: Any) -> Assignment | None:
    """Its group has the work's own id, and stands for the pupils who were given it."""
    match stored:
        case {"id": str(id_), "mode": str(mode), "pairs": list(pairs), "minutes": int(minutes)} if mode:
            chosen = tuple(map(str, pairs)) if len(pairs) < _ALL_PAIRS else ()
            task = Task(_SKILL, chosen) if mode == "quick-ten" else _game(mode, chosen, stored)
            return Assignment(id_, (Terms(task, id_, min(max(minutes, 1), MOST_MINUTES)),))
    return None


def _game(mode: str, pairs: tuple[str, ...], stored: dict[str, Any]) -> Task:
    variants: list[tuple[str, str, dict[str, Any], object]] = [
        ("tenwise", "lit-pairs", {}, stored.get("help")),
        ("sumstack", "endless-well", {}, True),
        ("sumstack", "chosen-bonds", {"pairs": list(pairs)}, pairs),
        ("sumstack", "own-pace", {"speed": stored.get("pace")}, stored.get("pace") != "usual"),
        ("sumstack", "lit-preview", {}, stored.get("help")),
        ("sumstack", "single-blocks", {}, stored.get("single_blocks")),
    ]
    return Task(mode=mode, options={id_: settings for of, id_, settings, on in variants if of == mode and on})
