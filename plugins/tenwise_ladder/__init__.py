"""The ladder: twelve skills of early mental addition, from seeing how many to pairs that make 100."""

from tenwise_qt.api import Skill, hookimpl, on_first_use


@hookimpl
def tenwise_skills() -> list[Skill]:
    skills: list[Skill] = on_first_use(__name__, "_skills.ladder")()
    return skills
