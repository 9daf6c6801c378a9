import random
import re
from collections import Counter

import pytest

from driver import flush
from skill_learners import LADDER, Pupil, knower, on_day, play_round
from store_tools import answer, tenwise
from tenwise_worksheets._sheets import sheet_for_player, sheet_for_skill


def page_sizes(path):
    return re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", path.read_bytes())


@pytest.mark.parametrize("pictures", [False, True])
@pytest.mark.parametrize("skill", LADDER.values(), ids=list(LADDER))
def test_a_skills_sheet_asks_every_fact(skill, pictures):
    sheet = sheet_for_skill(skill, pictures, random.Random(1))
    asked = {question for _, question in sheet.questions}
    assert all(asked & set(skill.ask(fact)) for fact in skill.facts)
    assert sheet.pictures == (pictures or skill.id == "how-many")


def test_a_pupils_sheet_is_mostly_their_weak_facts_or_else_their_next_skill():
    pupil, skill = Pupil(), LADDER["pairs-10"]
    assert sheet_for_player(pupil, False, random.Random(1))[:2] == ("How many?", "Learner")
    for day in range(3):
        with on_day(day):
            play_round(pupil, knower(skill, day, without=["3+7"]), skill.id)
    asked = Counter(
        question.answer for _, question in sheet_for_player(pupil, False, random.Random(1)).questions
    )
    assert (asked[3], asked[7], asked.total()) == (8, 8, 24)


def test_the_command_writes_a_sheet_and_its_answers_with_no_window(tmp_path):
    done = tenwise(
        "worksheet",
        tmp_path / "a.pdf",
        "--skill",
        "pairs-100",
        "--pictures",
        "--paper",
        "letter",
    )
    assert done.returncode == 0 and page_sizes(tmp_path / "a.pdf") == [(b"612", b"792")] * 2


def test_the_dialog_writes_one_for_each_player_and_names_a_failure(launch, tmp_path):
    launch(player="Ann")
    app = launch(player="Ben")
    for path in (tmp_path / "all.pdf", tmp_path / "gone" / "all.pdf"):
        app.menu("View", "Worksheets…")
        app.dialog.paper.setCurrentIndex(0)
        answer(app, "Save…")
        (dialog := app.dialog).fileSelected.emit(str(path))
        dialog.reject()
        flush()
    assert page_sizes(tmp_path / "all.pdf") == [(b"595", b"842")] * 2 * len(app.host.players.all())
    assert app.dialog.accessibleDescription().startswith("Cannot save “all.pdf”")
