import re

import pytest
from support.rounds import read

import game


def test_the_documented_bot_wins(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", read("docs/bots.md"))[1], {})
    assert re.fullmatch(r"won in [1-7] of 7\n", capsys.readouterr().out)


def test_the_public_surface():
    assert game.__all__ == ["GuessError", "Round", "new_round"]
    round = game.new_round("numbers", low=-5, high=5, tries=2, secret=3)
    assert isinstance(round, game.Round)
    assert (round.count, round.limit, round.result, round.secret) == (0, 2, None, None)
    assert (round.guess(0), round.low, round.high) == ("higher", 1, 5)
    for value in (0, 6, 2.5, "two", True):
        assert not round.allows(value)
        with pytest.raises(game.GuessError, match="not a whole number from 1 to 5"):
            round.guess(value)
    assert (round.guess("4"), round.count, round.result, round.secret) == ("lower", 2, "lost", 3)
    with pytest.raises(game.GuessError, match="over"):
        round.guess(3)


def test_other_scales_random_secrets_and_bad_settings():
    words = game.new_round("words", secret="lemon")
    assert (words.guess("mango"), words.guess("lemon"), words.limit) == ("lower", "correct", None)
    assert len({game.new_round("letters").guess("m") for _ in range(60)}) > 1
    assert len({game.new_round("letters", seed=5).guess("m") for _ in range(60)}) == 1
    with pytest.raises(ValueError, match="Choose from: numbers"):
        game.new_round("reverse")
    with pytest.raises(ValueError, match="reversed"):
        game.new_round(low=2, high=1)
