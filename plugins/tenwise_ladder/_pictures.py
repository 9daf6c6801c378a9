"""The ladder's pictures. Each shows enough to count the answer, and writes it only once it is `solved`."""

from collections.abc import Iterable

from tenwise_qt.api import Question, Shape

_FRAME_PITCH = 5.6
"""From one ten-frame to the next."""


def dots_to_count(question: Question, solved: bool) -> list[Shape]:
    return [*_frames(10), *_dots(range(question.answer), part=1)]


def frames_to_fill(question: Question, solved: bool) -> list[Shape]:
    given, total = question.numbers
    added = _dots(range(given, total), part=2) if solved else []
    return [*_frames(total), *_dots(range(given), part=1), *added]


def frame_crossed_out(question: Question, solved: bool) -> list[Shape]:
    left, taken = range(question.answer), range(question.answer, 10)
    crosses = [Shape("cross", *_square(place)) for place in taken]
    return [*_frames(10), *_dots(left, part=1), *_dots(taken, part=0 if solved else 1), *crosses]


def rod_and_cubes(question: Question, solved: bool) -> list[Shape]:
    cubes = [Shape("box", x, 1.4, part=2) for x in range(min(question.numbers))]
    return [*_rod(0, 0, 10, part=1), *cubes]


def two_rows(question: Question, solved: bool) -> list[Shape]:
    """The dot that has no partner is the one more than a double."""
    pairs = min(question.numbers)
    dots = [
        Shape("dot", x, y, part=y + 1 if x < pairs else 3)
        for y, number in enumerate(question.numbers)
        for x in range(number)
    ]
    return [*_ruled_box(0, 10, 2), *dots]


def three_rods(question: Question, solved: bool) -> list[Shape]:
    """The two that make ten lie end to end once it is solved."""
    extra = question.answer - 10
    low, high = sorted(number for number in question.numbers if number != extra)
    if solved:
        rods = [(0, 0.5, low, 1), (low, 0.5, high, 3), (0, 2.1, extra, 2)]
    else:
        rods = [
            (0, 1.3 * row, number, 2 if number == extra else 1) for row, number in enumerate(question.numbers)
        ]
    shapes = [Shape("box", -0.3, -0.3, 10.6, 4.2)]
    for x, y, length, part in rods:
        shapes += [
            *_rod(x, y, length, part),
            Shape("text", x + length - 0.9, y + 0.1, 0.8, 0.8, text=str(length)),
        ]
    return shapes


def frames_to_top_up(question: Question, solved: bool) -> list[Shape]:
    """An arrow carries some of the smaller number over, to fill the larger one's frame."""
    small, big = sorted(question.numbers)
    moved = 10 - big
    if question.numbers[0] == big:
        full, other, hop_from, hop_by = range(10), range(10, 10 + small), _FRAME_PITCH + 1.5, -2.8
    else:
        full, other, hop_from, hop_by = range(10, 20), range(small), 3.5, 2.8
    if solved:
        rest = [*_dots([*full[big:], *other[:-moved]], part=2), *_dots(other[-moved:], part=0)]
    else:
        rest = _dots(other, part=2)
    hop = Shape("hop", hop_from, -0.15, hop_by, 0.5, part=2, text=str(moved))
    return [*_frames(20), *_dots(full[:big], part=1), *rest, hop]


def hops_back(question: Question, solved: bool) -> list[Shape]:
    (start, _), end = question.numbers, question.answer
    first = min(end - 1, start - 10)
    labels = {start: str(start), 10: "10", end: str(end) if solved else "?"}
    hops = [
        Shape("hop", here - first, -0.3, there - here, 0.7, part=part, text=f"−{here - there}")
        for part, (here, there) in enumerate(((start, 10), (10, end)), 1)
    ]
    return [*_number_line(first, first + 11, labels), *hops]


def hop_to_the_ten(question: Question, solved: bool) -> list[Shape]:
    start, ten = question.numbers
    labels = {number: str(number) for number in (ten - 10, start, ten)}
    hop = Shape("hop", start % 10, -0.3, ten - start, 0.7, part=2, text=f"+{ten - start}" if solved else "?")
    return [*_number_line(ten - 10, ten, labels), hop]


def hundred_square(question: Question, solved: bool) -> list[Shape]:
    tens, ones = divmod(question.numbers[0], 10)
    strips = [Shape("box", 0, 0, 10, tens, part=1), Shape("box", 0, tens, ones, 1, part=1)]
    if solved:
        rows = tens + bool(ones)
        strips += [
            Shape("box", ones, tens, -ones % 10, 1, part=2),
            Shape("box", 0, rows, 10, 10 - rows, part=3),
        ]
    return [*(strip for strip in strips if strip.width and strip.height), *_ruled_box(0, 10, 10)]


def _square(place: int) -> tuple[float, float]:
    """Of a counter in a line of ten-frames."""
    frame, within = divmod(place, 10)
    return frame * _FRAME_PITCH + within % 5, within // 5


def _dots(places: Iterable[int], part: int) -> list[Shape]:
    return [Shape("dot", *_square(place), part=part) for place in places]


def _frames(squares: int) -> list[Shape]:
    """Five squares are half of a frame."""
    frames = range(max(1, squares // 10))
    return [shape for n in frames for shape in _ruled_box(n * _FRAME_PITCH, 5, min(2, squares // 5))]


def _ruled_box(x: float, columns: int, rows: int) -> list[Shape]:
    return [
        Shape("box", x, 0, columns, rows),
        *(Shape("line", x + column, 0, 0, rows) for column in range(1, columns)),
        *(Shape("line", x, row, columns, 0) for row in range(1, rows)),
    ]


def _rod(x: float, y: float, length: int, part: int) -> list[Shape]:
    marks = [Shape("line", x + n, y + 0.3, 0, 0.4, part) for n in range(1, length)]
    return [Shape("box", x, y, length, 1, part), *marks]


def _number_line(first: int, last: int, labels: dict[int, str]) -> list[Shape]:
    return [
        Shape("line", -0.5, 0, last - first + 1, 0),
        *(Shape("line", x, -0.2, 0, 0.4) for x in range(last - first + 1)),
        *(Shape("text", n - first - 0.36, 0.3, 0.72, 0.8, text=text) for n, text in labels.items()),
    ]
