import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import flush
from painted import has_colour
from positions import board, well
from race_driver import RaceDriver
from tenwise_qt.api.widgets import Chooser
from tenwise_sumstack.rules import PAIR, Piece
from virtual_pad import VirtualPad, switch_pads_on

EMPTY_ROWS = ((0,) * 5,) * 4
NEARLY_100 = ((0, 0, 0, 40, 60), *EMPTY_ROWS)
IN_THE_MIDDLE = (*EMPTY_ROWS[:2], (0, 0, 10, 0, 0), *EMPTY_ROWS[:2])
NEARLY_FULL = board("0 60 7 60 7", "7 60 7 60 7", "60 7 60 7 60", "7 60 7 60 7", "60 7 60 7 60")


@pytest.fixture
def setting_up(launch):
    def setting_up(mode):
        app = launch(mode=mode, player="Ann")
        app.window.model.add_player("Ben")
        return app, RaceDriver(app)

    return setting_up


def progress(app):
    return {player.name: dict(player.data) for player in app.plugin_window("progress").players()}


def win(app, race, side):
    race.put(side, board=NEARLY_100)
    app.key(("A", "Left")[side])
    app.wait(0.3)


def test_interleaved_keys_on_one_deal_lead_to_one_position(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben")
    app.key("A", "Left", "Down", "Right", "S", "D", "W", "Up")
    left, right = race.page.games
    assert left.state == right.state and left.moves >= 3
    assert app.game.session.moves == 0


def test_each_sides_held_keys_are_its_own(setting_up):
    app, race = setting_up("sumstack")
    race.start("Guest")
    app.hold("A")
    app.hold("Right")
    app.key("Up")
    app.release("A")
    app.wait(0.18)
    app.release("Right")
    app.key("F", "Return")
    assert race.actions() == [["left", "drop"], ["right", "turn", "right", "drop"]]


def test_the_systems_repeat_helps_neither_side(setting_up):
    _, race = setting_up("tenwise")
    race.start("Guest").put(0, board=IN_THE_MIDDLE)
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier, "a", True)
    QApplication.sendEvent(QApplication.focusWidget(), repeat)
    assert race.actions() == [[], []]


def test_two_fingers_swipe_at_once_and_the_mouse_plays_the_board_under_it(setting_up):
    app, race = setting_up("tenwise")
    race.start("Guest")
    for side in (0, 1):
        race.put(side, board=IN_THE_MIDDLE)
    handle, device = app.window.windowHandle(), QTest.createTouchDevice()
    one, two = (pane.mapTo(app.window, pane.rect().center()) for pane in race.panes)
    ends = (one + QPoint(-60, 0), two + QPoint(0, 60))
    QTest.touchEvent(handle, device, False).press(0, one, handle).commit()
    QTest.touchEvent(handle, device, False).stationary(0).press(1, two, handle).commit()
    QTest.touchEvent(handle, device, False).move(0, ends[0], handle).move(1, ends[1], handle).commit()
    QTest.touchEvent(handle, device, False).release(0, ends[0], handle).release(1, ends[1], handle).commit()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=two)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=two + QPoint(0, -60))
    assert (race.actions(), race.phase) == ([["left"], ["down", "up"]], "playing")


def test_a_win_is_tallied_once_for_the_two_names_and_enters_no_records(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben")
    first_seed = race.page.games[0].setup.seed
    win(app, race, 1)
    app.window.appearance.preferences.set("theme", "dark")
    assert (race.page.headline.text(), race.phase) == ("Ben wins!", "over")
    assert race.page.detail.text() == "First to the target.\nWins: Ann 0, Ben 1"
    app.click(race.page.main_button)
    assert race.count_down().page.games[0].setup.seed != first_seed
    assert [name for name, data in progress(app).items() if data] == ["Ben"]
    model = app.window.model
    model.switch_player(app.host.players.named("Ben"))
    assert len(model.games.archive.finished_games("tenwise")) == 0
    model.show("tenwise")
    app.choose("Race")
    app.click(race.page.new_race)
    race.page.rival.setCurrentText("Ann")
    assert race.page.tally.text() == "Wins: Ben 1, Ann 0"


def test_a_guests_tens_count_for_nobody(setting_up):
    app, race = setting_up("tenwise")
    win(app, race.start("Guest"), 1)
    assert race.page.headline.text() == "Guest wins!" and not any(progress(app).values())


@pytest.mark.parametrize(("gap", "headline"), [(0.2, "A dead heat"), (0.3, "Ann wins!")])
def test_finishing_together_is_a_dead_heat(setting_up, gap, headline):
    app, race = setting_up("tenwise")
    race.start("Ben")
    for side in (0, 1):
        race.put(side, board=NEARLY_100)
    app.key("A")
    app.wait(gap)
    app.key("Left")
    assert race.page.headline.text() == headline


def fill_up(app, race, side, key):
    race.put(side, board=((0, 60, 7, 60, 7), *NEARLY_FULL[1:]), next=60)
    app.key(key)
    race.wait(0.3)


def test_a_side_that_fills_up_is_beaten_only_by_getting_further(setting_up):
    app, race = setting_up("tenwise")
    fill_up(app, race.start("Ben"), 0, "A")
    app.wait(60)
    assert (race.phase, race.page.headline.text()) == ("playing", "Ann filled up.")
    assert race.page.detail.text().startswith("Ben must get further to win.")
    for numbers, phase in (((30, 30), "playing"), ((30, 40), "over")):
        race.put(1, board=((0, 0, 0, *numbers), *EMPTY_ROWS))
        app.key("Left")
        app.wait(0.3)
        assert race.phase == phase
    assert race.page.headline.text() == "Ben wins!"
    assert race.page.detail.text() == "Ann filled up.\nWins: Ann 0, Ben 1"


def test_filling_up_when_behind_loses_at_once(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben").put(1, board=((0, 0, 0, 0, 70), *EMPTY_ROWS))
    app.key("Left")
    fill_up(app, race, 0, "A")
    assert race.page.headline.text() == "Ben wins!"


def test_when_both_fill_up_the_one_who_got_further_wins(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben").put(1, board=((0, 90, 7, 60, 7), *NEARLY_FULL[1:]), next=60)
    app.key("Left")
    fill_up(app, race, 0, "A")
    assert race.page.headline.text() == "Ben wins!"
    assert race.page.detail.text() == "Both filled up.\nWins: Ann 0, Ben 1"


def test_standing_still_wins_nothing_from_a_dealt_number_and_a_low_target(setting_up):
    app, race = setting_up("tenwise")
    race.page.rival.setCurrentText("Ben")
    race.page.cards[1].target.setCurrentText("20")
    race.start("Ben").put(1, board=IN_THE_MIDDLE)
    race.put(0, board=((0, 20, 7, 6, 7), *[(7, 6, 7, 6, 7)] * 4), next=6)
    app.key("A")
    app.wait(5)
    assert [game.outcome for game in race.page.games] == ["lost", None]


def test_standing_still_wins_nothing_from_tens_that_fall_into_place(setting_up):
    app, race = setting_up("sumstack")
    race.start("Ben").put(
        0, well=well(*["005000"], *["009000"] * 9), piece=Piece.entering(PAIR, (5, 9)), groups=9
    )
    app.wait(2)
    assert race.page.games[0].state.groups == 10
    assert (race.phase, race.page.bar.shares) == ("playing", [0, 0])


def test_the_coach_does_not_keep_a_player_who_has_filled_up_waiting(setting_up):
    app, race = setting_up("tenwise")
    fill_up(app, race.start("Coach 1: gentle"), 0, "Left")
    race.wait(10)
    assert race.page.games[1].moves > 10


def test_two_wells_left_alone_fill_up_together(setting_up):
    app, race = setting_up("sumstack")
    race.start("Guest")
    for side in (0, 1):
        race.put(side, well=well(*["009900"] * 11), piece=Piece.entering(PAIR, (9, 9)))
    app.wait(2)
    assert race.page.headline.text() == "A dead heat"
    assert race.page.detail.text() == "Both filled up.\nWins: Ann 0, Guest 0"


def test_each_side_has_its_own_handicap(setting_up):
    app, race = setting_up("sumstack")
    race.page.rival.setCurrentText("Ben")
    race.page.cards[1].target.setCurrentText("2 tens")
    race.page.cards[1].slowness.setCurrentText("Much slower")
    race.start("Ben").wait(4.1)
    assert [game.record().actions.count("fall") for game in race.page.games] == [5, 2]
    for side in (0, 1):
        race.put(side, well=well("005000"), piece=Piece.entering(PAIR, (5, 9)), groups=1)
    app.key("F", "Return")
    app.wait(0.3)
    assert (race.page.headline.text(), race.page.bar.shares) == ("Ben wins!", [0.2, 1])
    app.key("Return")
    assert race.phase == "over"


def test_both_boards_get_their_captions_though_not_in_one_frame(setting_up):
    app, race = setting_up("sumstack")
    race.start("Guest")
    for side in (0, 1):
        race.put(side, well=well("005000"), piece=Piece.entering(PAIR, (5, 9)))
    app.key("F", "Return")
    counts = []
    for _ in range(40):
        app.wait(0.005)
        counts.append(sum(len(pane.scene.captions.texts()) for pane in race.panes))
    assert list(dict.fromkeys(counts)) == [0, 1, 2]


def test_a_rebound_key_changes_places_and_outranks_a_shortcut(setting_up):
    app, race = setting_up("sumstack")
    race.page.rival.setCurrentText("Guest")
    for action, key in (("left", "Left"), ("turn", "H")):
        app.click(race.page.cards[0].keys[action])
        app.key(key)
    assert race.page.cards[1].keys["left"].text() == "A"
    race.start("Guest")
    app.key("H", "Left", "A", "Esc")
    left, right = (each.label.text().splitlines() for each in race.page.reminders)
    assert left == ["Left: ←", "Right: D", "Turn: H", "Turn back: Q", "Down: S", "Drop: F"]
    assert right[:3] == ["Left: A", "Right: →", "Turn: ↑"]
    assert race.actions() == [["turn", "left"], ["left"]] and app.dialog is None


def test_one_pause_hides_both_and_a_race_that_is_left_waits(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben")
    app.key("A", "S", "Right", "Up", "Esc", "D")
    played = race.actions()
    assert "right" not in played[0] and not any(pane.scene.grids() for pane in race.panes)
    assert all(
        has_colour(pane.cover_text.parent(), app.window.appearance.theme.accent) for pane in race.panes
    )
    app.key("Ctrl+2")
    app.choose("Race")
    app.choose("History")
    app.key("Ctrl+1")
    app.choose("Race")
    assert (race.phase, race.actions()) == ("paused", played)
    app.click(race.page.new_race)
    assert "Give up" in app.dialog.accessibleDescription()
    app.dialog.accept()
    assert race.page.tally.text() == "Wins: Ann 0, Ben 0"


def test_a_screen_reader_follows_one_board_and_hears_changes_of_lead(setting_up):
    app, race = setting_up("tenwise")
    race.start("Ben")
    heard = []
    for pane in race.panes:
        pane.reader.spoke.connect(heard.append)
    race.put(1, board=((0, 0, 0, 20, 30), *EMPTY_ROWS))
    app.key("Left", "Down", "Down")
    assert heard == ["Ben leads"]
    race.put(0, board=IN_THE_MIDDLE)
    app.key("F3")
    assert heard[-1] == "Row 1: 5 empty"


@pytest.mark.parametrize(("mode", "lower_target"), [("tenwise", "50"), ("sumstack", "10 tens")])
def test_the_coach_races_stops_in_a_pause_and_counts_for_nobody(setting_up, mode, lower_target):
    app, race = setting_up(mode)
    race.page.rival.setCurrentText("Coach 5: expert")
    race.page.cards[1].target.setCurrentText(lower_target)
    race.start("Coach 5: expert").wait(1)
    app.key("Esc")
    before = race.actions()
    race.wait(3)
    assert race.actions() == before and before[1]
    app.key("Space")
    race.count_down()
    while race.phase != "over":
        race.wait(0.5)
    assert race.page.headline.text() == "Coach 5 wins!"
    assert race.actions()[0] == [] and not any(progress(app).values())


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_two_pads_take_a_side_each_and_unplugging_one_pauses(setting_up, mode):
    app, race = setting_up(mode)
    switch_pads_on(app)
    one, two = VirtualPad(app), VirtualPad(app)
    race.page.rival.setCurrentText("Ben")
    one.press("start")
    race.count_down()
    for side in (0, 1) if mode == "tenwise" else ():
        race.put(side, board=IN_THE_MIDDLE)
    one.set("left", True)
    two.press("right")
    one.set("left", False)
    assert [set(actions) for actions in race.actions()] == [{"left"}, {"right"}]
    one.unplug()
    assert race.phase == "paused"
    two.press("start")
    race.count_down()
    two.press("down")
    assert [actions[-1] for actions in race.actions()] == ["left", "down"]
    race.page.boards.end("won")
    two.press("a")
    assert race.phase == "over"
    app.wait(1)
    two.press("a")
    assert (race.phase, race.actions()) == ("counting", [[], []])


@pytest.mark.parametrize("size", [(1500, 900), (768, 430), (380, 640)])
def test_nothing_overlaps_or_is_cut_off(setting_up, size):
    app, race = setting_up("sumstack")
    app.resize(*size)
    page = race.start("Guest").page
    flush()
    parts = [*race.panes, *page.names, page.bar, page.headline, page.detail, page.new_race.parentWidget()]
    boxes = [part.geometry() for part in parts]
    assert app.window.size().toTuple() == size
    assert all(page.rect().contains(box) and not box.isEmpty() for box in boxes)
    assert not any(box.intersects(other) for index, box in enumerate(boxes) for other in boxes[:index])
    assert boxes[0].size() == boxes[1].size()


@pytest.mark.parametrize(("mode", "target"), [("tenwise", 500), ("sumstack", 50)])
def test_the_usual_race_is_the_shortest_that_is_no_sprint(launch, mode, target):
    race = RaceDriver(launch(mode=mode), shortest=False)
    assert [side.target for side in race.page.sides()] == [target, target]


def test_only_people_and_the_first_level_run_sprints(setting_up):
    page = setting_up("sumstack")[1].page
    for rival, shortest in (
        ("Coach 2: easy", 50),
        ("Guest", 10),
        ("Coach 5: expert", 50),
        ("Coach 1: gentle", 10),
    ):
        page.rival.setCurrentText(rival)
        assert page.target.itemData(0) == page.target.currentData() == shortest


@pytest.mark.parametrize(
    ("mode", "stored", "against_level_3", "against_a_guest"),
    [
        ("sumstack", {"target": 10, "target/0/coach/3": 6, "target/1/guest": 4}, [30, 50], [10, 4]),
        ("sumstack", {"target/1/coach/3": 20}, [50, 40], [25, 25]),
        ("tenwise", {"target": 100, "target/0/coach/3": 20}, [100, 500], [100, 100]),
        ("tenwise", {"target": 1000, "target/0/coach/3": 700}, [700, 1000], [1000, 1000]),
    ],
)
def test_a_releases_choices_and_tallies_keep_their_meaning(
    launch, mode, stored, against_level_3, against_a_guest
):
    app = launch(mode=mode)
    player = app.plugin_window("race").player
    player.data[f"choices/{mode}"] = {"rival": "coach/3", **stored}
    player.data[f"tally/coach/3/player/{player.id}"] = {"coach/3": 1, f"player/{player.id}": 2}
    for _ in range(2):  # the second time, from what the first has stored
        page = RaceDriver(app, shortest=False).page
        page.rival.setCurrentText("Coach 3: steady")
        assert [side.target for side in page.sides()] == against_level_3
        assert page.tally.text() == "Won 2, lost 1"
        page.rival.setCurrentText("Guest")
        assert [side.target for side in page.sides()] == against_a_guest
        app.choose("Classic")


def test_a_handicap_belongs_to_one_rival(setting_up):
    page = setting_up("sumstack")[1].page
    page.rival.setCurrentText("Guest")
    page.cards[1].slowness.setCurrentText("Very slow")
    page.cards[0].target.setCurrentText("2 tens")
    for rival, terms in (("Coach 1: gentle", [(10, 1), (10, 1)]), ("Guest", [(2, 1), (10, 5)])):
        page.rival.setCurrentText(rival)
        assert [(side.target, side.slowness) for side in page.sides()] == terms


def test_nobody_leads_before_a_move_and_the_winner_gets_a_banner(setting_up):
    app, race = setting_up("tenwise")
    race.page.rival.setCurrentText("Ben")
    race.page.cards[1].target.setCurrentText("20")
    app.click(race.page.start)
    page = race.page
    assert (page.headline.text(), page.bar.shares) == ("Get ready!", [0, 0])
    assert all(each.isVisible() for each in page.reminders)
    race.count_down()
    assert page.headline.text() == "Neck and neck"
    assert not any(each.isVisible() for each in (*page.reminders, *page.banners))
    win(app, race, 1)
    assert [each.isVisible() and each.label.text() for each in page.banners] == [False, "Ben wins!"]


def test_the_set_up_leaves_no_widget_behind(setting_up):
    app, _ = setting_up("tenwise")
    assert not [each for each in QApplication.topLevelWidgets() if isinstance(each, Chooser)]
    assert len(app.window.pages.current().findChildren(Chooser)) == 6


def test_a_hint_is_not_offered_for_the_game_behind_a_race(setting_up):
    app, race = setting_up("sumstack")
    race.start("Ben")
    (hint,) = [each for each in app.window.menus.view.actions() if each.text() == "Hint"]
    assert not hint.isEnabled()
    app.choose("Classic")
    assert hint.isEnabled()
