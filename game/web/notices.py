"""Messages from outside the game, such as a damaged link. They stay until dismissed."""

from game.web.dom import button, by_id, el, icon
from game.web.events import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.dom import Element

_area = by_id("notices")


def show(text: str) -> None:
    if text not in _area.textContent:
        close = button("quiet", "dismiss", icon("cross"), aria_label="Dismiss")
        _area.append(el("div.notice", el("p", text), close))


def clear() -> None:
    _area.replaceChildren()


@action("dismiss")
def _dismiss(close: "Element") -> None:
    close.parentElement.remove()
    play = by_id("play")
    (by_id("screen").querySelector("h1") if play.hidden else play).focus()
