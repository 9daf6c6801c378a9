"""The card at the end of a game of set work."""

from tenwise_class._ui.picker import show_picker
from tenwise_class._way import minutes_left, play_freely, start_work
from tenwise_class._work import seconds_left, work_of
from tenwise_qt.api import Game, Offer, Result, Window, tr, tr_n


def result(window: Window, game: Game) -> Result:
    next_pupil = Offer(tr("Next pupil"), lambda: show_picker(window))
    play_on = Offer(tr("Play for fun"), lambda: play_freely(window, game.setup.mode))
    if seconds_left(game.player):
        left = tr_n("{n} minute to go.", "{n} minutes to go.", minutes_left(game))
        go_on = Offer(tr("Keep going"), lambda: start_work(window))
        return Result(tr("Good going!"), left, offers=[go_on, next_pupil])
    if not work_of(game.player).mode:
        return Result(tr("No work is set."), offers=[play_on, next_pupil])
    cheer = tr("Well done, {name}!").format(name=game.player.name)
    return Result(tr("All done!"), cheer, offers=[next_pupil, play_on])
