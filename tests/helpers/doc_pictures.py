"""Redraws docs/images from the real window. The animation is the coach's play, pressed on the keys.

python tests/helpers/doc_pictures.py
"""

import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from contact_sheet import start_unseen
from driver import flush
from screens import SCREENS, opened, same_deals
from tenwise_coach.advice import options
from tenwise_qt.kit.worker import finish_all_work

FOLDER = Path(__file__).parents[2] / "docs" / "images"
FILM_SIZE, PAGE_SIZE = (1000, 620), (1180, 740)
FRAME_SECONDS = 0.04
PAGES = {"review.png": "page-review-answer", "progress.png": "page-progress"}


def picture_of(app):
    flush()
    image = app.window.centralWidget().grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def film(app, seconds):
    for _ in range(round(seconds / FRAME_SECONDS)):
        app.wait(FRAME_SECONDS)
        yield picture_of(app)


def advised(game, state):
    """The actions of the coach's move, or the one that brings in the next piece."""
    moves = options(game.mode.id, state)
    return list(moves[0].actions) if moves else [game.session.rules.timer(state).action]


def skip_to_the_best(app, mode, moves, length):
    """Let the coach play `moves`, and leave the game where its `length` best-scoring moves in a row begin."""
    app.window.model.show(mode, "classic")
    game = app.game
    rules, state, actions, marks = game.session.rules, game.session.state, [], []
    while len(marks) < moves and not rules.status(state).over:
        for action in advised(game, state):
            step = rules.apply(state, action)
            state = step.state
            actions.append(action)
            marks += [(len(actions), rules.status(state).score)] * step.is_move
    first = max(range(moves // 2, len(marks) - length), key=lambda at: marks[at + length][1] - marks[at][1])
    for action in actions[: marks[first][0]]:
        game.play(action)
    game.note = ""  # the feats of the moves that were skipped
    app.page.load(None)
    app.window.model.show()


def press(app, action):
    app.key(next(each.keys[0] for each in app.game.mode.actions if each.id == action))


def tenwise(app):
    skip_to_the_best(app, "tenwise", moves=200, length=9)
    yield from film(app, 0.5)
    for _ in range(9):
        press(app, *advised(app.game, app.state))
        yield from film(app, 0.52)
    yield from film(app, 0.8)


def sum_stack(app):
    app.window.appearance.preferences.set("theme", "dark")
    skip_to_the_best(app, "sumstack", moves=40, length=4)
    app.page.pane.controller.toggle_pause()
    while app.phase != "PLAYING" or not options("sumstack", app.state):
        app.wait(FRAME_SECONDS)
    for _ in range(4):
        for action in advised(app.game, app.state):
            yield from film(app, 0.16)
            press(app, action)
        while not options("sumstack", app.state):
            yield from film(app, FRAME_SECONDS)
    yield from film(app, 0.8)


def in_one_palette(frames):
    """With the same colours and no dithering, a frame differs from the last only where something moved."""
    frames = list(frames)
    samples = frames[:: len(frames) // 6]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * frame.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main():
    start_unseen()
    with tempfile.TemporaryDirectory() as folder, same_deals(), opened(Path(folder), 10) as app:
        preferences = app.window.appearance.preferences
        preferences.set("theme", "light")
        preferences.set("animation", "normal")
        app.resize(*FILM_SIZE)
        first, *rest = in_one_palette(tenwise(app)) + in_one_palette(sum_stack(app))
        first.save(
            FOLDER / "play.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0
        )
        preferences.set("theme", "light")
        app.resize(*PAGE_SIZE)
        for file, screen in PAGES.items():
            app.window.pages.close_all()
            SCREENS[screen].set_up(app)
            finish_all_work()
            flush()
            picture_of(app).save(FOLDER / file, optimize=True)
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
