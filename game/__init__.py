"""Halfway: higher-or-lower guessing games.

The names in __all__ are public and kept for good; see docs/bots.md. The rest is internal.
"""

import sys

# The page imports this package too, and has neither the files nor the time for the bot API.
if sys.implementation.name != "micropython":
    from game.cli.bots import GuessError, Round, new_round

__all__ = ["GuessError", "Round", "new_round"]
