import soak


def test_a_short_soak_leaves_no_nodes_or_listeners_behind(tab):
    readings = soak.soak(tab.open().page, batches=4, rounds=14)
    assert readings[-1].listeners == readings[1].listeners
    assert readings[-1].nodes <= readings[1].nodes + soak.NODE_SLACK
