import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from support.page import link


def test_the_review(tab):
    tab.open(link("numbers", 3)).say(3)
    expect(tab.review.locator(".sum")).to_have_text("5.8 par + 0.82 cost − 5.62 luck = 1 taken")
    for text in ("Poor", "2 below, 97 above: found", "Best: 37 to 64", "gave up a guaranteed win"):
        expect(tab.review.locator("li")).to_contain_text(text)
    bar, best = (tab.review.locator(part).bounding_box() for part in (".split", ".band.best"))
    assert (best["x"] - bar["x"]) / bar["width"] == pytest.approx(0.36, abs=0.005)


def test_words_with_a_hint_and_giving_up(tab):
    tab.open(link("words", "lemon")).say("Mango", "qzx")
    expect(tab.said).to_have_text(["Your guess must be a word in my list. Try again."])
    tab.say("giraffe")
    expect(tab.board).to_have_accessible_name("9,709 left, after giraffe, before mango.")
    tab.button("Hint").click()
    expect(tab.field).to_have_value("indoors")
    expect(tab.tag).to_contain_text("Hinted")
    assert "Congratulations" in tab.play_out()["said"]
    expect(tab.review).to_contain_text("with hints")
    tab.go(link("words", "zebra")).button("Give up").click()
    expect(tab.said).to_have_text(["You gave up. The word was zebra."])


def test_liar_shows_what_needs_a_lie_and_names_it(tab):
    tab.open(link("liar", 42, seed=4)).say(50, 25, 25)
    expect(tab.board.locator(".legend")).to_have_text("0 fit every clue48 need a lie")
    expect(tab.board.locator(".band.doubted")).to_have_count(2)
    tab.say(42)
    expect(tab.said.last).to_have_text("I lied in clue 3: 25 was too low, not too high.")
    expect(tab.page.locator("#history li").nth(2)).to_contain_text("a lie")


def test_dodger(tab):
    assert "correctly in 7 guesses" in tab.open("dodger").play_out()["said"]
    expect(tab.review.get_by_text("side alive")).to_have_count(6)
    tab.button("Yes").click()
    tab.say(1, 2, 3, 4, 5, 6, 7)
    expect(tab.said.last).to_contain_text("You have used all 7 guesses.")


def test_your_turn_with_a_conflict_undo_and_a_lie(tab):
    tab.open("reverse").button("Higher").click()
    expect(tab.board).to_have_accessible_name("50 left, from 51 to 100.")
    tab.say(*"lllll")
    expect(tab.said.first).to_have_text("You said higher than 50 and lower than 51.")
    tab.page.keyboard.type("undo\n")
    expect(tab.prompt).to_have_text("Is it 51? (higher / lower / yes)")
    tab.button("Undo").click()
    tab.button("Yes").click()
    expect(tab.said).to_have_text(["Your number is 53. I found it in 5 guesses."])
    tab.page.get_by_role("link", name="Let me lie").click()
    expect(tab.said.last).to_contain_text("You may lie once")
    tab.say("h")
    while (asked := int(tab.way.inner_text()[:-1])) != 50:
        tab.say("h" if asked < 50 else "l")
    expect(tab.say("y").said.last).to_have_text("You lied in answer 1: higher than 50.")


def test_custom_presets_and_bad_ranges(tab):
    page, status = tab.open("custom").page, tab.page.locator("#settings-status")
    for preset, summary in (
        ("1 to 10", "10 numbers, 4 tries."),
        ("1 to 20", "20 numbers, 5 tries."),
        ("1 to 1,000", "1,000 numbers, 10 tries."),
        ("1 to a million", "1,000,000 numbers, 20 tries."),
        ("-50 to 50", "101 numbers, 7 tries."),
    ):
        tab.button(preset).click()
        expect(status).to_have_text(summary)
    for high, cause in (("-60", "reversed"), ("-50", "single value"), ("2.000.000.000", "too big")):
        page.get_by_label("To", exact=True).fill(high)
        tab.button("Play").click()
        expect(status).to_contain_text(cause)
    page.get_by_label("To", exact=True).fill("50")
    page.get_by_label("Tries", exact=True).fill("3")
    tab.button("Play").click()
    expect(tab.said.last).to_have_text("That is too few to guarantee a win, which takes 7.")
    for key in ("Minus", "7", "Guess"):
        tab.button(key).click()
    expect(tab.history).to_have_text(["-7"])
    page.go_back()
    expect(page.get_by_role("textbox", name="From")).to_have_value("-50")


def test_two_billion_values_zoom_down_to_the_last_one(phone):
    phone.open(link("numbers", 999_999_999, low=-(10**9), high=10**9))
    assert len(phone.play_out()["guesses"]) == 30
    expect(phone.board.locator(".ticks text").first).to_have_text("999,999,995")
    expect(phone.board.locator(".secret")).to_have_text("999,999,999")


def test_a_challenge_has_a_qr_code_and_can_hide_the_board(tab, device):
    page = tab.open("custom").page
    page.get_by_role("radio", name="Words").check()
    page.get_by_label("Hide the board").check()
    page.get_by_label("Secret").fill("qzx")
    tab.button("Make a link").click()
    expect(page.locator("#challenge-status")).to_contain_text("must be a word in the game's list")
    loaded = "performance.getEntries().some((entry) => entry.name.includes('uqr'))"
    assert not page.evaluate(loaded)
    page.get_by_label("Secret").fill("Lemon")
    tab.button("Make a link").click()
    code = page.get_by_role("img", name="QR code of the link").screenshot()
    url = page.get_by_role("textbox", name="Link").input_value()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(code))).text == url
    expect(page.get_by_role("dialog")).to_contain_text("hidden in the link, not encrypted")

    pupil = device().open(url.partition("#/")[2]).say("mango")
    expect(pupil.board).to_have_text("The board is hidden. Keep the range in your head.")
    expect(pupil.prompt).to_have_text("Enter your next guess:")
    pupil.button("Show board").click()
    expect(pupil.board).to_contain_text("mango")
    expect(pupil.say("lemon").said.last).to_contain_text("correctly in 2 guesses")


def test_sharing_says_which_way_it_went(device):
    route = link("numbers", 75)

    def share(**options):
        tab = device(**options).open(route).say(50, 75)
        tab.button("Share").click()
        return tab, f"Halfway: Numbers\n⬆️🎯\n2 guesses, par 5.8\n{tab.base}#/{route}"

    tab, text = share(script="navigator.share = async (data) => { globalThis.sent = data.text }")
    expect(tab.notices).to_have_text("Shared.")
    assert tab.page.evaluate("sent") == text
    no_sheet = "delete Navigator.prototype.share;"
    tab, text = share(script=no_sheet, permissions=["clipboard-read", "clipboard-write"])
    expect(tab.notices).to_have_text("Copied to the clipboard.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == text
    tab, text = share(script=no_sheet + "delete Navigator.prototype.clipboard")
    expect(tab.page.get_by_role("textbox", name="Result")).to_have_value(text)
