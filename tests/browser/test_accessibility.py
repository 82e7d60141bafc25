import json

import environment
import pytest
from playwright.sync_api import expect
from support.page import link
from support.rounds import read

AXE = environment.NODE_MODULES / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
  return violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html.slice(0, 120))]);
}"""
OVERFLOWING = """() => {
  const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
  const boxes = document.querySelectorAll("html, dialog, .card, .bounds, .heading, .button, #said");
  return [...boxes].filter(tooWide).map((box) => box.outerHTML.slice(0, 100));
}"""
LIGHT, DARK = {"color_scheme": "light"}, {"color_scheme": "dark"}


def every_screen(tab):
    """Yields a name at each screen, state and dialog."""
    page = tab.open("learn").page
    tab.store(json.loads(read("tests/frozen/storage-v1.json")))
    for game, secret, moves in (
        ("numbers", 62, (50, "x")),
        ("letters", "i", ("m", "c")),
        ("popup", 62, (50,)),
        ("words", "lemon", ("counterrevolutionaries", "misunderstandings", "zebra")),
        ("liar", 62, (50, 75)),
        ("dodger", None, (3,)),
        ("reverse", None, ("h",)),
    ):
        tab.go(link(game, secret, seed=77)).say(*moves)
        yield game
        tab.play_out()
        yield game + " ended"
    tab.go(link("liar", 10**9, low=10**9 - 99, high=10**9)).say(10**9 - 50)
    yield "long numbers and a lie"
    tab.go(link("numbers", -999_999_990, low=-(10**9), high=10**9)).say(-5, -999_999_000)
    yield "long numbers"
    tab.play_out()
    tab.button("Share").click()
    page.get_by_role("textbox", name="Result").wait_for()
    yield "share dialog"
    tab.go("reverse?board=hidden")
    yield "hidden board"
    tab.say(*"hhhhhhh")
    yield "conflict"
    tab.go("popup").button("Leave game").click()
    yield "left pop-up"
    tab.go("numbers/v1-x")
    yield "notice"
    tab.go("daily/words").button("Give up").click()
    yield "give-up dialog"
    for route in ("daily", "learn", "learn/plan", "learn/worksheet", "stats"):
        tab.go(route)
        yield route
    tab.button("Reset").click()
    yield "reset dialog"
    tab.go("custom")
    yield "custom"
    tab.button("Make a link").click()
    page.get_by_role("img", name="QR code").wait_for()
    yield "challenge dialog"


def sized(device, width, height, **options):
    script = AXE.read_text("utf-8") + ";delete Navigator.prototype.clipboard"
    viewport = {"width": width, "height": height}
    return device(script=script, viewport=viewport, reduced_motion="reduce", **options)


@pytest.mark.parametrize(
    ("width", "height", "options"),
    [
        (320, 568, LIGHT),
        (320, 568, DARK),
        (1440, 900, LIGHT),
        (720, 450, DARK),  # a laptop at 200% zoom
        (640, 360, {"forced_colors": "active"}),  # a phone on its side
    ],
)
def test_every_screen_passes_axe_fits_and_holds_the_focus(device, width, height, options):
    tab, faults = sized(device, width, height, **options), {}
    for name in every_screen(tab):
        found = tab.page.evaluate(RUN_AXE) + tab.page.evaluate(OVERFLOWING)
        if not tab.page.evaluate("document.activeElement.matches('main *, dialog *')"):
            found.append("focus lost")
        if tab.page.evaluate("document.getAnimations().length"):
            found.append("motion")
        if found:
            faults[name] = found
    assert faults == {}


@pytest.mark.parametrize("scheme", [LIGHT, DARK])
def test_the_loading_and_failed_pages_pass_axe(device, host, broken_on_purpose, scheme):
    tab = sized(device, 360, 640, **scheme)
    held = []
    tab.page.route("**/*.wasm", lambda request: held.append(request))
    tab.open(wait=False).field.wait_for()
    assert tab.page.evaluate(RUN_AXE) == []
    held[0].abort()
    tab.page.unroute("**/*.wasm")
    tab.page.get_by_role("alert").wait_for()
    assert tab.page.evaluate(RUN_AXE) == []


def test_each_clue_is_announced_once_even_when_it_repeats(tab):
    tab.open(link("letters", "z")).page.evaluate(
        """() => {
          globalThis.heard = [];
          const regions = document.querySelectorAll("[aria-live], [role=status], [role=alert]");
          for (const region of regions)
            new MutationObserver(() => region.textContent && heard.push(region.textContent))
              .observe(region, { childList: true, subtree: true, characterData: true });
        }"""
    )
    tab.say("m", "m").button("Hide board").click()
    clue = "Sorry, that guess is incorrect.The letter I am thinking of is higher."
    assert tab.page.evaluate("heard") == [
        f"{clue}13 left, from n to z. {tries} tries left." for tries in (5, 4)
    ]


@pytest.mark.parametrize(("width", "height"), [(360, 330), (640, 360)])
def test_board_clue_and_field_are_in_view_with_the_keyboard_up(device, width, height):
    tab = device(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
    for game, secret, moves in (
        ("numbers", 62, (50,)),
        ("letters", "i", ("m",)),
        ("words", "lemon", ("garden", "mountain", "kitchn")),
        ("liar", 62, ()),
        ("popup", 62, (50,)),
    ):
        tab.open(link(game, secret)).say(*moves).field.scroll_into_view_if_needed()
        for part in (tab.board, tab.page.locator("#said"), tab.field):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_keys_are_big_enough_for_a_finger(phone):
    for game in ("numbers", "letters", "reverse"):
        for key in phone.open(game).page.locator("#keys button").all():
            assert min(key.bounding_box()["width"], key.bounding_box()["height"]) >= 43.5
