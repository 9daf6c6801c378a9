"""From attempts to stars, weak facts and the next round."""

from collections import Counter
from itertools import pairwise

import pytest

from skill_learners import LADDER, Pupil, guesser, knower, on_day, play_round
from tenwise_progress import results
from tenwise_progress._records import entry_text
from tenwise_progress._storage import count_attempts, erase
from tenwise_progress.results import next_round, next_skill, standings
from tenwise_qt.api import Attempt

TENS = LADDER["pairs-10"]


def right(state):
    return state.shown.question.answer


def give(pupil, day, answers, help_="none", **more):
    """`answers` has a string for each fact, with 1 for right and 0 for wrong."""
    with on_day(day):
        tries = [(fact, mark == "1") for fact, marks in answers.items() for mark in marks]
        count_attempts(pupil, [Attempt(TENS.id, *each, luck=1 / 9, help=help_, **more) for each in tries])
    return standings(pupil)[TENS.id]


def every(marks):
    return dict.fromkeys(TENS.facts, marks)


def with_earlier_tallies(rows):
    pupil = Pupil()
    pupil.data["month/2026-11"] = {"05 abc 0": entry_text(60_000, rows)}
    return pupil


def earlier(tries, taken):
    return taken, taken, tries - taken, tries, taken, 200 * tries


@pytest.mark.parametrize(
    ("days", "help_", "stars"),
    [(9, "answer", None), (9, "picture", 2), (9, "glimpse", 2), (1, "none", 3), (2, "none", 5)],
)
def test_the_top_stars_need_no_picture_and_a_second_day(days, help_, stars):
    pupil = Pupil()
    assert [give(pupil, day, every("1" * 9), help_) for day in range(days)][-1].stars == stars


@pytest.mark.parametrize(("seconds", "quick"), [(2, True), (40, False), (4000, False)])
def test_speed_earns_the_bolt_and_never_changes_a_star(seconds, quick):
    give(pupil := Pupil(), 0, every("111"), seconds=seconds)
    standing = give(pupil, 1, every("111"), seconds=seconds)
    assert (standing.stars, standing.quick) == (5, quick)


def test_one_good_round_does_not_clear_a_weak_fact_and_two_days_do():
    give(pupil := Pupil(), 0, every("1111") | {"3+7": "00000"})
    facts = [give(pupil, day, {"3+7": "1" * 10}).facts["3+7"] for day in (1, 2)]
    assert [(fact.stars, fact.weak) for fact in facts] == [(2, True), (5, False)]


def test_those_who_need_help_are_named():
    guessing = give(
        Pupil(), 0, {"1+9": "100000", "2+8": "00000", "3+7": "010000", "4+6": "00000", "5+5": "00100"}
    )
    assert (guessing.guessing, guessing.stars) == (True, 0)
    assert give(Pupil(), 0, every("11111") | {"3+7": "00000", "4+6": "00000"}).weak == ["3+7", "4+6"]
    assert give(Pupil(), 0, every("00000") | {"2+8": "11111"}).weak == ["1+9", "3+7", "4+6", "5+5"]


def test_chances_let_pass_in_a_game_cost_no_star_that_answers_have_earned():
    give(pupil := Pupil(), 0, every("111"))
    give(pupil, 1, every("111"))
    standing = give(pupil, 2, every("10" * 20) | {"3+7": "0" * 40}, "picture", asked=False)
    assert (standing.stars, standing.weak) == (5, [])


def test_help_fades_from_round_to_round_and_comes_back_a_step_after_misses():
    pupil, steps = Pupil(), [("picture", "11"), ("glimpse", "11"), ("none", "100"), ("glimpse", "00")]
    helps = [
        give(pupil, day, {"3+7": marks}, help_).facts["3+7"].help for day, (help_, marks) in enumerate(steps)
    ]
    assert helps == ["glimpse", "none", "glimpse", "picture"]


def test_many_rounds_on_one_day_do_not_push_out_the_days_before():
    give(pupil := Pupil(), 0, every("111"))
    assert give(pupil, 1, every("1" * 200)).stars == 5


def test_judging_reads_only_the_latest_records():
    pupil = Pupil()
    for day in range(10):
        give(pupil, day, every("111"))
    pupil.data["asked/pairs-10/2001-01"] = pupil.data["month/2001-01"] = "would raise if it were read"
    assert standings(pupil)[TENS.id].stars == 5


@pytest.mark.parametrize(
    ("own", "others", "stars"),
    [
        ((20, 4), (20, 20), 0),
        ((20, 15), (0, 0), 3),
        ((20, 20), (0, 0), 5),
        ((10, 10), (0, 0), 3),
        ((7, 7), (0, 0), 2),
        ((3, 3), (20, 20), 4),
        ((3, 2), (20, 20), 2),
        ((2, 0), (0, 0), None),
    ],
)
def test_stars_from_before_there_were_skills_stand_as_they_did(own, others, stars):
    pupil = with_earlier_tallies(dict.fromkeys(TENS.facts, earlier(*others)) | {"5+5": earlier(*own)})
    assert results.summary(pupil).stars["5+5"] == stars


def test_earlier_stars_stay_until_answers_replace_them():
    pupil = with_earlier_tallies(dict.fromkeys(TENS.facts, earlier(20, 20)))
    assert give(pupil, 0, every("111"), "picture").stars == give(pupil, 1, every("110")).stars == 5
    standing = give(pupil, 2, {"1+9": "111", "3+7": "0000"})
    assert [fact.stars for fact in standing.facts.values()] == [4, 5, 1, 5, 5] and standing.weak == ["3+7"]


def test_a_missing_skills_progress_is_kept_travels_and_is_erased():
    give(here := Pupil(), 0, every("111"))
    carried = results.tallies_of(here)
    between = Pupil(skills={})
    assert results.are_sound(carried)
    results.store(between, results.combined(results.tallies_of(between), carried))
    results.store(there := Pupil(), results.tallies_of(between))
    assert standings(between) == {} and standings(there)[TENS.id].stars == 3
    with on_day(1):
        erase(there)
    assert list(results.combined(results.tallies_of(there), carried)) == ["erased"]


def knowing(count, seed=1):
    known = list(LADDER)[:count]
    guesses = {id_: guesser(skill, seed) for id_, skill in LADDER.items()}

    def answer(state):
        wrong = guesses[state.shown.skill](state)
        return (
            right(state)
            if state.shown.skill in known
            else wrong
            if wrong != right(state)
            else 0
            if wrong
            else 1
        )

    return answer


@pytest.mark.parametrize("count", range(13))
def test_a_short_first_round_finds_the_first_skill_that_a_child_lacks(count):
    state = play_round(pupil := Pupil(count), knowing(count))
    assert next_skill(standings(pupil)) == [*LADDER, None][count] and len(state.questions) <= 12
    assert count < 2 or "how-many" not in [asked.skill for asked in state.questions]


def test_a_round_is_mostly_the_frontier_with_pictures_and_the_rest_review_without():
    play_round(pupil := Pupil(), knowing(7))
    questions = next_round(pupil)["questions"]
    kinds = Counter((each["skill"] == "add-through-10", each["help"] != "none") for each in questions)
    assert kinds == {(True, True): 14, (False, False): 6}
    assert "how-many" not in [each["skill"] for each in questions]
    assert all(one["fact"] != other["fact"] for one, other in pairwise(questions))


def test_a_child_who_learns_climbs_the_whole_ladder_and_keeps_its_stars():
    play_round(pupil := Pupil(), knowing(0))
    frontiers = []
    for day in range(1, 50):
        with on_day(day):
            play_round(pupil, right)
            frontiers.append(next_skill(standings(pupil)))
    assert list(dict.fromkeys(frontiers)) == [*LADDER, None]
    assert {each.stars for each in standings(pupil).values()} <= {4, 5}


def test_a_weak_fact_in_a_skill_that_is_passed_keeps_coming_back():
    play_round(pupil := Pupil(), knowing(7))
    for day in range(3):
        with on_day(day):
            play_round(pupil, knower(TENS, day, without=["4+6"]), TENS.id)
    with on_day(3):
        asked = Counter(each["fact"] for each in next_round(pupil)["questions"] if each["skill"] == TENS.id)
    assert next_skill(standings(pupil)) == "add-through-10" and asked["4+6"] == 2


def test_chosen_facts_get_half_of_a_round():
    asked = Counter(each["fact"] for each in next_round(Pupil(), TENS.id, ["5+5"])["questions"])
    assert (asked["5+5"], len(asked)) == (10, 5) and next_round(Pupil(), "gone") is None


def test_a_slip_and_a_look_at_the_picture_do_not_undo_a_childs_placing():
    play_round(pupil := Pupil(), right)
    skills = results.passed(standings(pupil))
    for skill in LADDER.values():
        fact = next(iter(skill.facts))
        slip = Attempt(skill.id, fact, False, luck=0.1)
        count_attempts(pupil, [slip, *[Attempt(skill.id, fact, True, luck=0.1, help="picture")] * 2])
    assert results.passed(standings(pupil)) == skills == set(LADDER)
