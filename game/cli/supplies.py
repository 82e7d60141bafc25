"""What the core must be handed on CPython: chance, and the word list."""

import secrets

from game.cli.site import ROOT
from game.core.catalogue import WORD_LIST, Game
from game.core.chance import SEED_BYTES


def random_seed() -> int:
    return secrets.randbits(8 * SEED_BYTES)


def load_scale(game: Game) -> None:
    if game.scale is WORD_LIST and not WORD_LIST.filled:
        WORD_LIST.fill(*[(ROOT / "static" / name).read_text("ascii") for name in WORD_LIST.files])
