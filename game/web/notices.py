"""Messages from outside the game. They last until the next move, or if grave until dismissed."""

from game.web.dom import button, by_id, el, icon
from game.web.events import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.dom import Element

_area = by_id("notices")


def show(text: str, grave: bool = False) -> None:
    if text not in _area.textContent:
        close = button("quiet", "dismiss", icon("cross"), aria_label="Dismiss")
        _area.append(el("div.notice" + ".grave" * grave, el("p", text), close))


def warn(text: str) -> None:
    show(text, grave=True)


def clear(grave_too: bool = False) -> None:
    if _area.firstChild is not None:
        for notice in list(
            _area.querySelectorAll(".notice" if grave_too else ".notice:not(.grave)")
        ):
            notice.remove()


@action("dismiss")
def _dismiss(close: "Element") -> None:
    close.parentElement.remove()
    play = by_id("play")
    (by_id("screen").querySelector("h1") if play.hidden else play).focus()
