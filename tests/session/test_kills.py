from tests import kills


def test_every_game_and_a_band_continue_after_a_kill_during_a_save(tmp_path):
    """`kill_often` checks each return."""
    count = kills.kill_often(tmp_path, len(kills.TABLES), seed=1)
    assert sum(times for what, times in count.items() if what.startswith("killed")) == len(kills.TABLES)
