"""Charts that are their own text equivalent: tables with a bar in each row."""

from game.web.dom import el, styled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.web.dom import Element


def bar_table(
    caption: str, rows: list[tuple[str, int]], marked: int = -1, mark: str = ""
) -> "Element":
    """A bar for each (label, count), and a line with the text `mark` after row `marked`."""
    most = max([count for _, count in rows] + [1])
    body = []
    for index, (label, count) in enumerate(rows):
        bar = styled(el("span.bar"), share=count / most)
        body.append(el("tr", el("th", label, scope="row"), el("td", bar, f"{count:,}")))
        if index == marked:
            body.append(el("tr.par", el("td", mark, colspan=2)))
    return el("table.bars", el("caption", caption), el("tbody", *body))


def table(caption: str, heads: list[str], rows: list[list[str]]) -> "Element":
    head = el("thead", el("tr", *[el("th", text, scope="col") for text in heads]))
    body = [
        el("tr", el("th", row[0], scope="row"), *[el("td", text) for text in row[1:]])
        for row in rows
    ]
    return el("table.figures", el("caption", caption), head, el("tbody", *body))
