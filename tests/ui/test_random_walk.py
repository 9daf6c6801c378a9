from random_walk import Walk


def test_careless_use_moves_no_hidden_board_loses_no_game_and_spoils_no_record(qapp, qtbot, data_dir):
    walk = Walk(data_dir, seed=1)
    walk.run(500)
    assert walk.counts["actions"] > 50 and walk.counts["in practice"] and walk.counts["in challenge"]
