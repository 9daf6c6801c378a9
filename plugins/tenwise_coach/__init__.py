"""A coach for both games, which sees only what a player sees."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tenwise_coach._ids import HINT_KEY, MODES, SECOND_TRY, WATCH
from tenwise_coach._speeds import USUAL_SPEED, speed_names
from tenwise_qt.api import (
    Command,
    GameTool,
    HelpTopic,
    Measure,
    MenuItem,
    Options,
    Setting,
    Setup,
    Variant,
    Way,
    Window,
    hookimpl,
    on_first_use,
    tr,
)

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Renderer, Stage

# The plain game, against no one. Other ways have goals of their own, or a rival.
_WAYS_WITH_HINTS = ("classic", "practice", "challenge", "daily")


@hookimpl
def tenwise_variants() -> list[Variant]:
    speed = Setting("speed", tr("Coach’s speed"), speed_names(), default=USUAL_SPEED)
    hints, watch = tr("Marks the coach’s move, and says why."), tr("The coach plays in your place.")
    return [
        variant
        for mode in MODES
        for variant in (
            Variant("hints", tr("Hints"), mode=mode, description=hints, helps=True),
            Variant(
                "watch", tr("Coach takes over"), mode=mode, description=watch, helps=True, settings=[speed]
            ),
        )
    ]


@hookimpl
def tenwise_overlay(mode: str, variant: str, options: Options, stage: Stage) -> Renderer[Any] | None:
    from tenwise_coach._live.hints import Hints
    from tenwise_coach._live.playback import Playback
    from tenwise_coach._live.watch import Watch

    if variant == "watch":
        return Watch(mode, stage, Playback(options["watch"]["speed"]), hints="hints" in options)
    # A coach that is playing marks its own move, so that the two can never disagree.
    return None if "watch" in options else Hints(mode, stage)


@hookimpl
def tenwise_ways() -> list[Way]:
    watch = Way(
        WATCH,
        tr("Watch the coach"),
        modes=MODES,
        description=tr("The coach plays, and says why."),
        help=_help(),
        helps=True,
        icon="step",
        place="learn",
        order=90,
        confirms=False,
        pauses=False,
        setup=lambda player, mode: Setup(mode),
        rules=on_first_use(__name__, "_no_gravity.NoGravity"),
        overlay=on_first_use(__name__, "_live.watch.overlay"),
        panel=on_first_use(__name__, "_live.watch_controls.panel"),
        offers=on_first_use(__name__, "_live.watch_controls.offers"),
    )
    second_try = Way(
        SECOND_TRY,
        tr("Second try"),
        modes=MODES,
        confirms=False,
        pauses=False,
        figures=False,
        rehearsed=True,
        rules=on_first_use(__name__, "_no_gravity.NoGravity"),
        overlay=on_first_use(__name__, "_review.second_try.OldMove"),
    )
    return [watch, second_try]


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(
            tr("Hint"),
            on_first_use(__name__, "_live.hints.give_one"),
            modes=MODES,
            ways=_WAYS_WITH_HINTS,
            shortcut=HINT_KEY,
            button=True,
            shown=_lacks_hints,
        ),
        MenuItem(tr("Last review"), on_first_use(__name__, "_review.page.open_review"), modes=MODES),
    ]


@hookimpl
def tenwise_game_tools() -> list[GameTool]:
    return [
        GameTool(
            tr("Review", context="the coach’s analysis of a game"),
            on_first_use(__name__, "_review.page.open_review"),
            modes=MODES,
        )
    ]


@hookimpl
def tenwise_measures() -> list[Measure]:
    run = on_first_use(__name__, "_review.accuracy.measure")
    return [Measure("accuracy", tr("Accuracy"), run, modes=MODES)]


@hookimpl
def tenwise_commands() -> list[Command]:
    run, add_arguments = (
        on_first_use(__name__, "_autoplay.run"),
        on_first_use(__name__, "_autoplay.add_arguments"),
    )
    return [Command("autoplay", tr("let the coach play seeded games"), run, add_arguments=add_arguments)]


def _lacks_hints(window: Window) -> bool:
    """Either of the coach's variants already marks every move."""
    game = window.game
    return not (game and {"hints", "watch"} & game.setup.options.keys())


def _help() -> list[HelpTopic]:
    watching = tr(
        "The coach plays a game of its own, and yours waits. Pause to see its next move and why, "
        "and Step to have it make just that one."
    )
    hints = tr(
        "In your own game, press H or choose Hint. A game with a hint stays out of the records, and "
        "in the Daily it earns no stars. For a hint on every move, tick Hints in Practice."
    )
    review = tr(
        "Choose Review when a game ends, or in History. “How safe” is the chance that your game goes on. "
        "Accuracy is the share of your moves that were the best, or nearly as good. "
        "Try a costly move again, and the coach says whether you found the better one."
    )
    return [
        HelpTopic(tr("Watching"), watching),
        HelpTopic(tr("Hints"), hints),
        HelpTopic(tr("Review", context="the coach’s analysis of a game"), review),
    ]
