"""One skill, fact by fact and week by week."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from tenwise_progress._judge import Standing, judge
from tenwise_progress._page import words
from tenwise_progress._page.drawing import paint_fact, paint_score
from tenwise_progress._page.parts import PaperPage, Picture, SpokenCard, text_size
from tenwise_progress._page.rounds import WEAK_BONDS_SKILL, can_play, practise, practise_weak_bonds
from tenwise_progress._page.week_chart import WeekChart
from tenwise_progress._standings import stars_by_week
from tenwise_progress._storage import History
from tenwise_qt.api import Player, Skill, Window, left_to_right, tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Button, column, label, row

# In heights of ordinary text.
_LEAST_CARD_WIDTH = 13
_SIDE_BY_SIDE = 44
_MOST_WEEKS = 26


def show_skill(window: Window, player: Player, skill: str) -> None:
    def build() -> QWidget:
        installed = player.skills().get(skill)
        return SkillPage(window, player, installed) if installed else label(tr("No skills are switched on."))

    window.show_page(lambda: player.skills()[skill].name, build)


class SkillPage(PaperPage):
    def __init__(self, window: Window, player: Player, skill: Skill) -> None:
        super().__init__(window.theme)
        standing = judge(skill, history := History(player))
        self.sentence = label(words.advice(standing), 1.2, bold=True)
        self.practise = Button(
            "▶  " + tr("Practise", context="verb"), partial(practise, window, skill.id), primary=True
        )
        self.in_a_game = Button(tr("Play it in Sum Stack"), partial(practise_weak_bonds, window))
        self.cards = {fact: FactCard(standing, fact, window.theme) for fact in skill.facts}
        self.chart = WeekChart(stars_by_week(skill, history, _MOST_WEEKS), window.theme)
        self._top = row(
            column(label(player.name, muted=True), self.sentence, spacing=0),
            self.in_a_game,
            self.practise,
            spacing=12,
        )
        self._top.setStretch(0, 1)
        self._grid = QGridLayout()
        self.body.addLayout(self._top)
        self.body.addLayout(self._grid)
        self.body.addWidget(self.chart)
        self.body.addStretch()
        self.practise.setVisible(can_play(window, player))
        self.in_a_game.setVisible(skill.id == WEAK_BONDS_SKILL and can_play(window, player, "sumstack"))
        self.practise.setAccessibleDescription(self.sentence.text())
        self.setFocusProxy(self.chart if self.practise.isHidden() else self.practise)
        self.arrange(0, 1)

    def arrange(self, width: int, unit: int) -> None:
        wide = width >= _SIDE_BY_SIDE * unit
        self._top.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        self.practise.setMinimumWidth(min(width, 15 * unit))
        columns = max(1, min(5, width // (_LEAST_CARD_WIDTH * unit)))
        for number, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(number, columns))
        for number in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(number, int(number < columns))


class FactCard(SpokenCard):
    def __init__(self, standing: Standing, id_: str, theme: Theme) -> None:
        fact, title = standing.facts[id_], standing.skill.facts[id_]
        verdict, figures = words.verdict(fact), words.figures(fact)
        picture = Picture(lambda painter, box: paint_fact(painter, box, standing.skill, id_, theme))
        score = Picture(lambda painter, box: paint_score(painter, box, fact.stars, fact.quick, theme))
        content = column(
            picture,
            label(left_to_right(title), 1.4, bold=True, centred=True),
            score,
            label(
                verdict, bold=bool(fact.stars or fact.weak), muted=not (fact.stars or fact.weak), centred=True
            ),
            label(figures, 0.9, muted=True, centred=True),
            None,
            spacing=2,
        )
        spoken = ", ".join(filter(None, [words.star_count(fact.stars, fact.quick), verdict, figures]))
        super().__init__(content, f"{title}: {spoken}", marked=fact.weak)
        picture.setFixedHeight(4 * text_size(self) if standing.skill.picture else 0)
        score.setFixedHeight(round(1.7 * text_size(self)))
