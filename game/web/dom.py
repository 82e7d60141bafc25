"""Builds elements. Strings become text nodes, so no text can ever be read as HTML."""

from js import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Element: TypeAlias = Any
    Event: TypeAlias = Any

_SVG = "http://www.w3.org/2000/svg"


def by_id(id: str) -> "Element":
    return document.getElementById(id)


def el(spec: str, *children: "Element", **attributes: object) -> "Element":
    """el("p.note.small", "text", aria_label="x"). None, as child or attribute, is left out."""
    tag, _, classes = spec.partition(".")
    return _build(document.createElement(tag), classes, children, attributes)


def svg(spec: str, *children: "Element", **attributes: object) -> "Element":
    tag, _, classes = spec.partition(".")
    return _build(document.createElementNS(_SVG, tag), classes, children, attributes)


def icon(name: str) -> "Element":
    return svg("svg." + name, svg("use", href="#i-" + name), aria_hidden="true")


def button(style: str, action: str, *children: "Element", **attributes: object) -> "Element":
    """A button that runs the named action; see events.py."""
    spec = ("button.button." + style).rstrip(".")
    return el(spec, *children, type="button", data_click=action, **attributes)


def fill(parent: "Element", *children: "Element") -> None:
    parent.replaceChildren(*[child for child in children if child is not None])


def paragraphs(lines: list[str]) -> "list[Element]":
    return [el("p", line) for line in lines]


def styled(element: "Element", **variables: float) -> "Element":
    """Set CSS variables. The page's policy allows this, but no style attribute."""
    pairs = [f"--{_dashed(name)}:{value}" for name, value in variables.items()]
    element.style.cssText = ";".join(pairs)
    return element


def _build(
    element: "Element",
    classes: str,
    children: "tuple[Element, ...]",
    attributes: dict[str, object],
) -> "Element":
    if classes:
        element.setAttribute("class", classes.replace(".", " "))
    for name, value in attributes.items():
        if value is not None:
            element.setAttribute(_dashed(name), str(value))
    if children:
        element.append(*[child for child in children if child is not None])
    return element


def _dashed(name: str) -> str:
    return name.rstrip("_").replace("_", "-")
