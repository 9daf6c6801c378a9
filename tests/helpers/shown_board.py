"""A scene in a view, with no window around it."""

from driver import FakeClock, flush
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.kit.theme import theme_named


class ShownBoard:
    def __init__(self, qtbot, host, mode, state=None, options=None, records=None):
        self.clock, self.view = FakeClock(), SceneView()
        qtbot.addWidget(self.view)
        self.view.resize(400, 480)
        self.rules = host.registry.rules(mode, {})
        self.scene = BoardScene(
            self.view, host.registry, self.clock, theme_named("light"), mode, options or {}, records
        )
        self.sounds, self.spoken = [], []
        self.scene.sounded.connect(lambda *sound: self.sounds.append(sound))
        self.scene.announced.connect(self.spoken.append)
        self.view.set_scene(self.scene)
        self.view.show()
        self.scene.add_variant_overlays()
        self.scene.show(state or self.rules.start(1))

    def play(self, action):
        if step := self.rules.apply(self.scene.state, action):
            self.scene.animate(self.scene.state, step)
        else:
            self.scene.refused(action)

    def picture(self):
        flush()
        return self.view.grab().toImage()

    def lines(self):
        return dict(self.scene.captions.rects())

    def squares(self):
        return self.scene.board_description().squares

    def figures(self):
        return {each.label: (each.text, each.note) for each in self.scene.board_description().figures}

    def overlaps(self):
        """Each line that covers another, or the middle of a tile, where its digits are."""
        lines, inset = self.scene.captions.rects(), self.scene.square * 0.1
        digits = [
            (cell, self.scene.board.rect(cell).adjusted(2 * inset, 3 * inset, -2 * inset, -3 * inset))
            for cell in self.squares()
        ]
        return [
            (text, other)
            for index, (text, rect) in enumerate(lines)
            for other, area in [*lines[:index], *digits]
            if rect.intersects(area)
        ]
