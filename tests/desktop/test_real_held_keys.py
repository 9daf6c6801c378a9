"""A held key acts once, unless repeating is its purpose. The X server does the repeating."""

import os
import sys
import time

import pytest

REPEATS = {"Return": 20, "Down": 40}  # after a landing, enough for the key to land the next piece too
SECONDS_TO_FALL = 6  # less than each of the first pieces takes to land by itself


def crowd_onto_one_core(desktop, program):
    """The program then runs as soon as the server has sent a repeat's release, before its press."""
    core = {min(os.sched_getaffinity(0))}
    busy = desktop.start([sys.executable, "-c", "while True: pass"])
    for process in (desktop.server, program.process, busy):
        for thread in os.listdir(f"/proc/{process.pid}/task"):  # noqa: PTH208
            os.sched_setaffinity(int(thread), core)
    for process in (desktop.server, busy):
        os.setpriority(os.PRIO_PROCESS, process.pid, min(19, os.nice(0) + 5))


@pytest.mark.parametrize("busy", [False, True], ids=["idle", "busy"])
def test_a_held_enter_or_down_lands_one_piece(desktop, start, busy):
    program = start("sumstack")
    if busy:
        crowd_onto_one_core(desktop, program)
    program.press("space")
    for key, repeats in REPEATS.items():
        began, before = time.monotonic(), program.moves()
        with desktop.holding(key) as wait_for_repeats:
            program.wait_until(lambda before=before: program.moves() > before, "a landing")
            desktop.forget_events()
            wait_for_repeats(repeats)
        program.settle()
        by_themselves = (time.monotonic() - began) // SECONDS_TO_FALL  # none, unless the computer stalls
        assert 1 <= program.moves() - before <= 1 + by_themselves, key


def test_a_held_arrow_goes_on_moving_in_tenwise_but_a_held_shortcut_acts_once(desktop, start):
    program = start("tenwise", seed="held")
    with desktop.holding("Left") as wait_for_repeats:
        wait_for_repeats(5)
    program.settle()
    assert program.moves() > 1
    with desktop.holding("Control_L", "p") as wait_for_repeats:
        wait_for_repeats(5)  # an odd number, which would switch practice off again
    assert not program.arrows_move_the_board()  # the saved one, since practice is not saved
    program.press("Control_L+p")
    assert program.arrows_move_the_board()
