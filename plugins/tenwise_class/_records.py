"""What computers tell each other about a class or a pupil, and how two accounts of one become one.

Merging gives the same in any order and any number of times, because each part only ever grows:

- Records that share an id are one, and it has all their ids.
- A label holds a count of its changes and a value. The greater count wins, and then the greater value.
- A counter holds a number for each run of the app. Only that run adds to it, so the larger number is right.
- Erasing is final, and leaves only the ids, which are random.
"""

import os
from collections.abc import Sequence
from typing import Any

Labels = dict[str, Any]

NAME, CLASS, ARCHIVED, JOINED = ".name", ".class", ".archived", ".joined"


def new_id() -> str:
    return os.urandom(8).hex()


RUN = new_id()
"""It is never stored for reuse, so a copy of a data folder adds to no number that it inherits."""


def after(label: Sequence[Any] | None, value: Any) -> list[Any]:
    """A label that wins over the given one."""
    return [label[0] + 1 if label else 1, value]
