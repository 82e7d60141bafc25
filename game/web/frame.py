"""What surrounds every screen: the title, the accent, the current tab and the dialogs."""

from js import document, window

from game.web.dom import by_id, el, fill
from game.web.events import action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.dom import Element

_play, _screen, _popup, _dialog = [by_id(id) for id in ("play", "screen", "popup", "dialog")]


def mark(tab: str, title: str, game_id: str = "numbers") -> None:
    document.title = f"{title} · Halfway"
    document.documentElement.setAttribute("data-game", game_id)
    current = document.querySelector("header [aria-current]")
    if current is not None:
        current.removeAttribute("aria-current")
    if tab:
        document.querySelector(f'header nav [href="#/{tab}"]').setAttribute("aria-current", "page")


def show_screen(tab: str, title: str, *content: "Element", game_id: str = "numbers") -> None:
    close_popup()
    _dialog.close()
    _play.hidden = True
    mark(tab, title, game_id)
    heading = el("h1", title, tabindex=-1)
    fill(_screen, heading, *content)
    heading.focus()
    window.scrollTo(0, 0)


def show_play() -> None:
    close_popup()
    _dialog.close()
    fill(_screen)
    _play.hidden = False


def open_popup() -> None:
    """Move the whole play screen into the modal dialog; a modal hides notices outside it."""
    if _play.parentElement.id != "popup":
        _popup.append(_play, by_id("notices"))
    _play.hidden = False
    if not _popup.open:
        _popup.showModal()


def close_popup() -> None:
    if _play.parentElement.id == "popup":
        _screen.before(_play)
        _screen.after(by_id("notices"))
        _popup.close()


def open_dialog(title: str, *content: "Element") -> None:
    fill(_dialog, el("h2", title, id="dialog-title"), *content)
    if not _dialog.open:
        _dialog.showModal()


@action("close-dialog")
def close_dialog(button: "Element" = None) -> None:
    _dialog.close()
