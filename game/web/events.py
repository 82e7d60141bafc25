"""Events reach Python through one listener of each kind, so that screens add and leak none.

An element names its action in data-click, data-submit, data-input or data-change.
"""

from js import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from game.web.dom import Element, Event

    Action = TypeVar("Action", bound=Callable[[Element], None])

_actions: "dict[str, Callable[[Element], None]]" = {}


def action(name: str) -> "Callable[[Action], Action]":
    """Registers a function, which is called with the element that named it."""

    def register(function: "Action") -> "Action":
        _actions[name] = function
        return function

    return register


def listen() -> None:
    for kind in ("click", "submit", "input", "change"):
        document.addEventListener(kind, _dispatch)


def _dispatch(event: "Event") -> None:
    attribute = "data-" + event.type
    element = event.target.closest(f"[{attribute}]")
    if element is None:
        return
    if event.type == "submit":
        event.preventDefault()
    _actions[element.getAttribute(attribute)](element)
