import re
from pathlib import Path

import pytest

from tenwise_puzzles import _pack
from tenwise_puzzles._command import list_puzzles
from tenwise_puzzles._pack import PackError, open_pack
from tenwise_puzzles._puzzle import Chapter
from tenwise_puzzles._solver import solve

SAMPLE = Path(__file__).with_name("class_pack.txt")
TEXT = SAMPLE.read_text("utf-8")
DOTS = ". . . . .\n"
WELL = "Puzzle\n. 7 4 . . .\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "Week 1.txt").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return open_pack(path)

    return read


def board(first_row):
    return f"Puzzle\n{first_row}\n{DOTS * 4}"


def test_a_pack_gets_its_pars_from_the_solver():
    sums, wells = open_pack(SAMPLE)
    assert (sums.title, sums.idea, wells.title, wells.idea) == (
        "Café sums",
        "Find each number’s partner.",
        "Wells",
        "",
    )
    assert [(each.name, each.mode, each.par) for each in sums.puzzles + wells.puzzles] == [
        ("Zoë’s pair", "tenwise", 2),
        ("", "tenwise", 2),
        ("A corner", "sumstack", 1),
    ]
    assert Chapter.load(wells.dump()) == wells


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(TEXT.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", " \t\n", ",,,\n")),
        *(re.sub(r"(?<=[\d.]) +(?=[\d.])", gap, TEXT) for gap in ("\t", ",", ";", "\xa0", "", " | ")),
        TEXT.replace(". . . . .", "….."),
        TEXT.replace(" .", " 0"),
        TEXT.replace("Puzzle", "PUZZLE 2").replace("Piece:", "piece 1 :"),
        TEXT.replace("8 6 / 3 .", "\n8 6\n3 ."),
        TEXT.replace("8 6 / 3 .", "3 8 / . 6"),
        TEXT.replace("7", "\N{FULLWIDTH DIGIT SEVEN}").replace("é", "e\u0301"),
    ],
    ids=lambda saved: "",
)
def test_however_it_was_saved_or_typed_it_reads_the_same(read, saved):
    assert read(saved) == open_pack(SAMPLE)


@pytest.mark.parametrize(
    ("encoding", "title", "idea"),
    [
        ("cp1251", "Весёлые суммы", "Найди пару для каждого числа."),
        ("cp1253", "Αθροίσματα", "Βρες το ταίρι κάθε αριθμού."),
        ("cp1252", "Sums for niños", "Don’t rush."),
        ("cp1252", "Übung für Anfänger", "Finde die größte Zahl."),
    ],
)
def test_a_pack_in_an_old_code_page_keeps_its_words(read, encoding, title, idea):
    (chapter,) = read(f"Chapter: {title}\nIdea: {idea}\n{board('7 3 . . .')}".encode(encoding))
    assert (chapter.title, chapter.idea) == (title, idea)


def test_with_no_chapter_line_the_file_names_the_chapter(read):
    assert [(each.title, len(each.puzzles)) for each in read(board("7 3 . . .") + WELL + "Piece: 3 6")] == [
        ("Week 1", 1),
        ("Week 1", 1),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board("7 3 . ."), "Line 2: This row needs 5 squares, and has 4"),
        (board("7 3 x . ."), "Line 2: “x” is not a number"),
        (board("7 13 . . ."), "Line 2: 13 is not a Tenwise number"),
        (board("7 3.5 . . ."), "Line 2: “3.5” is not a number"),
        (board("7 " + "1" * 5000 + " . . ."), "Line 2: The biggest number allowed is 900000"),
        (board("7 . . . ."), "Line 1: A Tenwise board needs at least two numbers"),
        (board("7 3 . . .") + DOTS, "Line 1: A Tenwise board needs 5 rows, and this one has 6"),
        (board("7 5 . . ."), "Line 1: This puzzle has no solution: in no order"),
        ("\n\n" + board("3 90 7 . ."), "Line 3: This puzzle has no solution."),
        ("Week one\n" + board("7 3 . . ."), "Line 1: “Week one” is outside any puzzle"),
        ("Chapter: " + "x" * 61, "Line 1: This text may be at most 60 letters"),
        ("Piece: 3 4", "Line 1: A piece belongs under the well"),
        (WELL, "Line 1: A Sum Stack puzzle needs a line such as"),
        (WELL + "Piece: 3 7", "Line 3: A piece must not make ten by itself"),
        (WELL + "Piece: 3", "Line 3: A piece is two or three touching digits"),
        (WELL + "Piece: 3 . / . 6", "Line 3: A piece is two or three touching digits"),
        (WELL + "Piece:\n3 4\n  5", "Line 5: This row needs 2 squares"),
        (WELL + "Piece: 3 60", "Line 3: 60 is not a Sum Stack block"),
        (WELL + "Piece: 3 5", "Line 1: This puzzle has no solution: its digits"),
        (WELL + "Piece: 3 6\n" * 7, "Line 9: A puzzle has at most 6 pieces"),
        (WELL + ". . 4 . . .\nPiece: 3 6", "Line 2: The 7 has nothing under it"),
        (WELL + ". 9 6 . . .\nPiece: 3 6", "Line 2: The touching blocks 6 + 4 already make ten"),
        (WELL + ". 7 7 . . .\n" * 8 + "Piece: 3 6", "Line 1: The blocks may stand at most 8 rows"),
        ("Puzzle\nPiece: 3 6", "Line 1: Draw a well"),
        (board("7 3 . . .") * 101, "Line 601: A pack holds at most 100 puzzles"),
        ("#" * 100_001, "A pack may be at most 100 kB"),
        ("{\\rtf1 Puzzle}", "It is not plain text"),
        ("", "It holds no puzzles"),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_a_mistake_is_named_with_its_line(read, text, message):
    with pytest.raises(PackError, match=re.escape(message)):
        read(text)


def test_a_puzzle_beyond_the_solver_is_named(read, monkeypatch):
    monkeypatch.setattr(_pack, "solve", lambda start, checkpoint: solve(start, tries=1))
    with pytest.raises(PackError, match="Line 5: This puzzle is too big"):
        read(TEXT)


def test_the_command_names_every_mistake(tmp_path, capsys):
    (path := tmp_path / "pack.txt").write_text(board("7 5 . . .") + board("7 3 . . .") + board("9 9 . . ."))
    assert list_puzzles(path, as_json=False) == list_puzzles(tmp_path / "gone.txt", as_json=False) == 1
    out, errors = capsys.readouterr()
    assert (out, re.findall(r"Line \d+|cannot be read", errors)) == (
        "",
        ["Line 1", "Line 13", "cannot be read"],
    )


def test_the_command_gives_each_par(capsys):
    assert list_puzzles(SAMPLE, as_json=False) == 0
    assert re.findall(r"Par (\d)", capsys.readouterr().out) == ["2", "2", "1"]


def test_the_example_in_the_docs_is_a_pack(read):
    page = (Path(__file__).parents[3] / "docs" / "teachers/puzzle-packs.md").read_text("utf-8")
    chapters = read(re.search(r"```text\n(.*?)```", page, re.DOTALL)[1])
    assert [chapter.puzzles[0].mode for chapter in chapters] == ["tenwise", "sumstack"]
