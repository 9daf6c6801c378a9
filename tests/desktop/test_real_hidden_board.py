"""Input reaches only the board that the player can see."""

NO_GAMES = "Finish a game, and it will show here, ready to replay or share."
HISTORY = "Control_L+Shift_L+h"


def test_a_page_keeps_the_keys_after_a_click_on_blank_space_and_a_menu_keeps_the_letters(start):
    program = start("tenwise")
    program.press(HISTORY)
    program.click_blank_space()
    assert not program.arrows_move_the_board()
    program.press("Escape")
    assert program.arrows_move_the_board()
    before = program.moves()
    program.press("Alt_L+v", "d", "s", "a")
    assert program.moves() == before


def test_escape_closes_the_page_and_leaves_a_timed_game_paused(start):
    program = start("sumstack", locator=True)
    program.press("space", HISTORY)
    program.click_blank_space()
    assert program.box_of(NO_GAMES)
    program.press("Escape")
    assert (program.box_of(NO_GAMES), bool(program.box_of("Resume"))) == (None, True)


def test_escape_closes_history_after_choosing_a_game_that_has_none(start):
    program = start("tenwise", locator=True)
    program.play_to_the_end()
    program.press(HISTORY)
    x, y, width, height = program.box_of("Sum Stack")
    program.click(x + width // 2, y + height // 2)
    assert program.box_of(NO_GAMES)
    program.press("Escape")
    assert program.box_of(NO_GAMES) is None


def test_a_triple_click_on_new_game_makes_no_move(start):
    program = start("tenwise", locator=True)
    under = [program.box_of(f"Slide {way}") for way in ("left", "right", "up", "down")]
    program.play_to_the_end()
    x, y, width, height = program.box_of("New game")
    # Where an arrow button will come, if the layout puts one there.
    middles = [(box[0] + box[2] // 2, box[1] + box[3] // 2) for box in under if box]
    inside = [(across, down) for across, down in middles if 0 < across - x < width and 0 < down - y < height]
    before = program.moves()
    program.click(*[*inside, (x + width // 2, y + height // 2)][0], times=3)
    assert program.moves() == before
    assert program.arrows_move_the_board()
