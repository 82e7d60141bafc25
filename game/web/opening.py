"""Which round an address opens: the one that stands there, or a new one."""

from game.core.catalogue import GAMES, Game, find_game
from game.core.keepers import make_deal
from game.core.links import Unreadable, read_link
from game.core.routes import Route, game_route
from game.core.saves import ARCHIVE, CHALLENGE, DAILY, OWN, PREFIX, REPLAYS, Save
from game.core.setups import Setup, SetupError, make_setup
from game.web import notices
from game.web.browser import random_seed, shelf, this_tab, today

TAB = PREFIX + "tab:"


def game_of(route: Route) -> Game:
    id = route.rest.partition("/")[0] if route.name == "daily" else route.name
    return find_game(id) or GAMES[0]


def open_round(route: Route) -> tuple[Save, str]:
    """The round, and the route that it lives at. A bad address gives a notice and a game."""
    game = game_of(route)
    try:
        if route.name == "daily":
            return _daily(game, route.rest.partition("/")[2] or today())
        if route.rest:
            return _standing(Save(read_link(route.path), CHALLENGE)), route.path
        if route.name != game.id:
            raise Unreadable("That link leads to no game or page.")
        setup = route.setup(game)
    except (Unreadable, SetupError) as error:
        notices.show(f"{error} Here is a round of {game.name} instead.")
        setup = make_setup(game)
    here = game_route(setup)
    # This tab's own round comes first, finished or not; another tab may have a later one.
    key = this_tab.get(TAB + here)
    return (key and shelf.load(key)) or shelf.unfinished(setup) or new_round(setup), here


def new_round(setup: Setup) -> Save:
    this_tab.remove(TAB + game_route(setup))
    return Save(make_deal(setup, random_seed()), OWN)


def remember(save: Save, route: str) -> None:
    if route == game_route(save.deal.setup):
        this_tab.set(TAB + route, save.key)


def _standing(new: Save) -> Save:
    first = shelf.load(new.key)
    if first and first.round.finished:
        again = shelf.load(REPLAYS + new.id)
        return again if again and not again.round.finished else first
    return first or new


def _daily(game: Game, date: str) -> tuple[Save, str]:
    from game.core.daily import daily_deal

    save = _standing(Save(daily_deal(game, date), DAILY if date == today() else ARCHIVE, date))
    # One that is under way stays open, for a flight west can make its date tomorrow again.
    if date > today() and not save.round.begun:
        raise Unreadable(f"That daily opens on {date}.")
    return save, save.route
