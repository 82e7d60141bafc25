"""Labelled form controls."""

from game.web.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.dom import Element


def text_field(id: str, label: str, **attributes: object) -> "Element":
    field = el(
        "input",
        id=id,
        type="text",
        autocomplete="off",
        autocapitalize="none",
        autocorrect="off",
        spellcheck="false",
        **attributes,
    )
    return el("label.field", label, field)


def checkbox(id: str, label: str) -> "Element":
    return el("label.check", el("input", id=id, type="checkbox"), label)


def choice(name: str, value: object, chosen: bool, *face: "Element", **label: object) -> "Element":
    radio = el("input", type="radio", name=name, value=value, checked="" if chosen else None)
    return el("label.choice", radio, el("span", *face), **label)
