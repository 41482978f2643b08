from tests.wandering import Wanderer


def test_a_short_random_walk_raises_nothing_on_any_screen(player):
    wanderer = Wanderer(player.window, seed=1)
    for name in player.window.names:
        player.window.go_to(name)
        for _ in range(40):
            wanderer.step()
    assert set(wanderer.visits) == set(player.window.names)
