"""Reading a long history."""

from store_tools import fill
from tenwise_qt.core.store.archive import RECORDS, Archive


def test_only_the_list_of_scores_costs_more_as_the_history_grows(host):
    archive = Archive(host.database, host.players.all()[0])

    def work():
        """The instructions that SQLite runs for all that a launch, a result or a row of History asks."""
        games, steps = archive.finished_games("sumstack"), []
        host.database._connection.set_progress_handler(lambda: steps.append(1), 1)
        archive.best("sumstack", RECORDS, "score", 5)
        archive.recent_scores("sumstack", 10, without=0)
        archive.slots("sumstack", "classic")
        assert games[-1].score == games.scores[-1]
        host.database._connection.set_progress_handler(None, 1)
        return len(steps)

    fill(host, 300, ["sumstack"], deals=2)
    work()  # newer versions of SQLite count preparing a statement too
    late = work()
    host.database.write(lambda connection: connection.execute("DELETE FROM games WHERE id % 10"))
    host.database.write(lambda connection: connection.execute("DELETE FROM results WHERE game % 10"))
    assert late < 1.3 * work()


def test_a_game_that_has_gone_since_it_was_listed_is_left_out(host):
    fill(host, 3, ["sumstack"], deals=2)
    player = host.players.all()[0]
    games = Archive(host.database, player).finished_games("sumstack")
    first = games[0]
    host.players.delete(player)
    assert (games[1], list(games)) == (None, [first])
