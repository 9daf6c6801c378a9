import json
import os
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from store_tools import random_game
from tenwise_qt.api import GameRecord
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.session import Session
from tenwise_qt.core.sharing import game_file
from tenwise_qt.core.sharing.game_file import MAX_ACTIONS, MAX_BYTES, MAX_DEPTH, read_game, write_game

GOOD = {
    "format": "tenwise-game",
    "version": 1,
    "mode": "sumstack",
    "rules_version": 1,
    "options": {},
    "seed": 7,
    "actions": ["left", "turn", "drop", "enter", "fall"],
}
TEXT = json.dumps(GOOD, indent=4)
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.sampled_from(["3+7", "up"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def changed(**fields):
    return json.dumps(GOOD | fields)


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.fixture(scope="module")
def read(registry, tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "game.tenwise"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_game(path, registry)

    return read


def opens_or_gets_a_sentence(read, registry, content):
    try:
        record, session = read(content)
    except UserError as error:
        assert str(error).startswith("Cannot open game.tenwise: ")
        assert str(error).isprintable()
        assert len(str(error)) < 300
    else:
        assert list(record.actions) == session.actions
    assert registry.faults.causes == {}


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_a_written_game_reads_back(registry, tmp_path, mode):
    record, session = random_game(registry.rules(mode, {}), mode, 2)
    write_game(path := tmp_path / "game.tenwise", record, 1)
    again, replayed = read_game(path, registry)
    assert (again, replayed.state) == (record, session.state)
    assert (list(json.loads(path.read_bytes())), list(tmp_path.iterdir())) == (list(GOOD), [path])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "bom"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=ascii)
def test_a_file_saved_by_an_editor_opens_the_same(read, encoding, mark, ending):
    text = "\n" + json.dumps(GOOD, indent="\t", sort_keys=True) + " \n\n"
    assert read((mark + text.replace("\n", ending)).encode(encoding))[0] == read(TEXT)[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (TEXT[:-20], "it is cut short"),
        (TEXT.replace('"turn",', '"turn"'), "damaged at line 11"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Tenwise game file"),
        (f"// my best game\n{TEXT}", "damaged at line 1"),
        ("import os", "not a Tenwise game file"),
        ('{"name": "other"}', "not a Tenwise game file"),
        ("[1, 2]", "not a Tenwise game file"),
        (changed(version=2, actions=None), "newer version of Tenwise"),
        (changed(rules_version=2), "newer version of Sum Stack"),
        (changed(rules_version=0), "older version of Sum Stack"),
        (changed(mode="os.path"), "no mode “os.path”; the installed modes are: tenwise, sumstack"),
        (changed(options={"absent": {}}), "no practice variant “absent”"),
        (changed(options={"chosen-bonds": {"pairs": ["2+2"]}}), "“options”"),
        (changed(options={"endless-well": {"x": float("nan")}}), "“options”"),
        (changed(actions=["drop", "drop"]), "action 2, “drop”, is not possible"),
        (changed(actions=["left\n\x1b[2J"]), "action 1"),
        (changed(actions=[1]), "“actions”"),
        *((changed(seed=seed), "“seed”") for seed in (-1, 2**32, "7", True, 7.5, None)),
        (changed(note=nested(MAX_DEPTH)), "nested more than 16 deep"),
        ("[" * 1_000_000, "nested more than 16 deep"),
        (changed(actions=["x"] * (MAX_ACTIONS + 1)), "longer than the limit of 25000 actions"),
        (changed(actions=[0] * 1_000_000), "longer than the limit"),
        (TEXT + " " * MAX_BYTES, "larger than 4 MB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_gets_a_sentence_naming_the_cause(read, content, cause):
    with pytest.raises(UserError, match=r"^Cannot open game.tenwise: .*\.$") as refusal:
        read(content)
    assert cause in str(refusal.value)


def test_whole_numbers_may_be_written_with_a_point(read):
    record, session = read(changed(version=1.0, rules_version=1.0, seed=7.0))
    assert (repr(record.seed), session.state) == ("7", read(TEXT)[1].state)


def test_a_file_at_the_limits_opens_even_when_saved_at_its_bulkiest(read):
    fields = GOOD | {"actions": ["turn-back"] * MAX_ACTIONS, "note": [nested(MAX_DEPTH - 2), "[" * 99]}
    record, _ = read(json.dumps(fields, indent=8).replace("\n", "\r\n").encode("utf-32"))
    assert len(record.actions) == MAX_ACTIONS


def test_practice_has_a_limit_of_moves(read, registry, monkeypatch):
    monkeypatch.setattr(game_file, "MAX_PRACTICE_MOVES", 30)
    options = {"endless-well": {}}
    session, actions = Session.replayed(registry.rules("sumstack", options), 7), cycle(["drop", "enter"])
    while session.moves < 31:
        session.play(next(actions))
    assert read(changed(options=options, actions=session.actions[:-1]))[1].moves == 30
    with pytest.raises(UserError, match="practice of more than 30 moves"):
        read(changed(options=options, actions=session.actions))


def test_nothing_can_follow_the_end_of_a_game(read, registry):
    record, _ = random_game(registry.rules("tenwise", {}), "tenwise", 7)
    with pytest.raises(UserError, match=f"action {len(record.actions) + 1},"):
        read(changed(mode="tenwise", actions=[*record.actions, "left"]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut_short(read, encoding):
    content = TEXT.encode(encoding)
    for length in range(4, len(content) - 1):
        with pytest.raises(UserError, match="cut short"):
            read(content[:length])


def test_what_is_not_a_file_is_refused_without_reading_it(registry, tmp_path):
    with pytest.raises(UserError, match=r"Cannot open absent\.tenwise: "):
        read_game(tmp_path / "absent.tenwise", registry)
    with pytest.raises(UserError, match="not a file"):
        read_game(tmp_path, registry)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        with pytest.raises(UserError, match="not a file"):
            read_game(tmp_path / "pipe", registry)


def test_a_failed_export_says_why_and_leaves_nothing(tmp_path):
    (tmp_path / "taken").mkdir()
    for name in ("taken", "absent/game.tenwise"):
        with pytest.raises(UserError, match="Cannot save"):
            write_game(tmp_path / name, GameRecord("tenwise", 1), 1)
    with pytest.raises(UserError, match="too long"):
        write_game(tmp_path / "long", GameRecord("tenwise", 1, ("up",) * (MAX_ACTIONS + 1)), 1)
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@settings(max_examples=150)
@given(
    st.sampled_from(["utf-8", "utf-16"]),
    st.lists(st.tuples(st.integers(0, 500), st.integers(0, 4), st.binary(max_size=4)), max_size=4),
)
def test_fuzz_bytes(read, registry, encoding, edits):
    content = bytearray(TEXT.encode(encoding))
    for place, removed, added in edits:
        start = place % len(content)
        content[start : start + removed] = added
    opens_or_gets_a_sentence(read, registry, content)


@settings(max_examples=100)
@given(st.sampled_from(list(GOOD)), JSON)
def test_fuzz_fields(read, registry, field, value):
    opens_or_gets_a_sentence(read, registry, changed(**{field: value}))


@settings(max_examples=100)
@given(data=st.data())
def test_fuzz_options(read, registry, data):
    mode = data.draw(st.sampled_from(["tenwise", "sumstack"]))
    variant = data.draw(st.sampled_from(list(registry.variants(mode).values())))
    values = {each.id: data.draw(JSON | st.just(each.default)) for each in variant.settings}
    options = {variant.id: data.draw(st.just(values) | JSON)}
    opens_or_gets_a_sentence(read, registry, changed(mode=mode, options=options, actions=["left"]))
