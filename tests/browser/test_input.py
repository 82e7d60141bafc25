import time

from playwright.sync_api import expect
from support.page import link


def test_one_thumb_plays_a_whole_round_without_the_phones_keyboard(phone):
    phone.open(link("numbers", 62))
    for key in ("5", "1", "Erase", "0", "Guess", "6", "2"):
        phone.button(key).tap()
    expect(phone.field).not_to_be_focused()
    phone.button("Guess").tap()
    expect(phone.history).to_have_text(["50", "62"])
    phone.go(link("letters", "k"))
    for key in ("m", "k", "Guess"):
        phone.button(key).tap()
    expect(phone.said.last).to_have_text("You found it in 1 guess.")


def test_tapping_the_board_picks_a_value(phone):
    phone.open(link("numbers", 62))
    line = phone.page.locator(".line")
    line.tap(position={"x": line.bounding_box()["width"] * 0.595, "y": 40})
    expect(phone.field).to_have_value("60")
    phone.say(60, 66)
    phone.page.locator(".tiles").get_by_text("62").tap()
    expect(phone.field).to_have_value("62")
    expect(phone.history).to_have_count(2)


def test_other_keyboards_count_and_markup_stays_text(tab):
    tab.open(link("numbers", 62)).say("\u3000＋０５０ ", "٧٥")
    expect(tab.history).to_have_text(["50", "75"])
    for text in ("<img src=x onerror=alert(1)>", "6" * 5000, "😀"):
        tab.say(text)
        expect(tab.said).to_contain_text(["Your guess must be a whole number from 51 to 74."])
        expect(tab.field).to_have_value(text)
    tab.page.evaluate("player.say('6\\udc00')")
    expect(tab.page.locator("main img")).to_have_count(0)
    expect(tab.tries).to_have_text("5 tries left")
    for name, value in (
        ("autocapitalize", "none"),
        ("autocorrect", "off"),
        ("spellcheck", "false"),
    ):
        expect(tab.field).to_have_attribute(name, value)


def test_a_refused_word_can_be_mended_and_stays_in_its_game(phone):
    phone.open(link("words", "lemon")).say("kitchn")
    phone.button("Erase").tap()
    expect(phone.field).to_have_value("kitch")
    phone.go("numbers")
    expect(phone.field).to_have_value("")


def test_enter_during_composition_does_not_submit(tab):
    tab.open(link("numbers", 62))
    ime = tab.page.context.new_cdp_session(tab.page)
    ime.send("Input.imeSetComposition", {"text": "５０", "selectionStart": 2, "selectionEnd": 2})
    tab.page.keyboard.press("Enter")
    expect(tab.history).to_have_count(0)
    ime.send("Input.insertText", {"text": "５０"})
    tab.page.keyboard.press("Enter")
    expect(tab.history).to_have_text(["50"])


def test_typing_reaches_the_field_from_anywhere_but_shortcuts_do_not(tab):
    tab.open(link("numbers", 62))
    tab.button("Hint").focus()
    tab.page.keyboard.press("Alt+5")
    tab.page.keyboard.type("62")
    expect(tab.field).to_have_value("62")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("Control+y")
    expect(tab.prompt).to_have_text("Play again (Y/N)?")


def test_enter_after_clicking_a_key_submits(tab):
    tab.open(link("numbers", 62))
    tab.button("5").click()
    tab.page.keyboard.press("Enter")
    expect(tab.history).to_have_text(["5"])
    expect(tab.field).to_have_value("")


def test_a_double_tap_spends_one_guess(tab, phone):
    tab.open(link("letters", "z")).field.fill("m")
    tab.button("Guess").dblclick()
    expect(tab.said.first).to_have_text("Sorry, that guess is incorrect.")
    expect(tab.history).to_have_count(1)
    box = phone.open("reverse").button("Higher").bounding_box()
    screen, start = phone.page.context.new_cdp_session(phone.page), time.time()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    # Each touch carries its own time, so a busy machine cannot draw the taps apart.
    for seconds, guesses in ((0, 1), (0.2, 1), (1, 2)):
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            screen.send("Input.dispatchTouchEvent", touch)
        phone.page.wait_for_timeout(1000)
        expect(phone.history).to_have_count(guesses)


def test_a_held_enter_does_not_skip_the_result(tab):
    tab.open(link("numbers", 62)).field.fill("62")
    for pause in (600, 600, 0):
        tab.page.keyboard.down("Enter")
        tab.page.wait_for_timeout(pause)
    tab.page.keyboard.up("Enter")
    expect(tab.prompt).to_have_text("Play again (Y/N)?")
    tab.page.wait_for_timeout(600)
    tab.page.keyboard.press("Enter")
    expect(tab.prompt).to_have_text("Enter your first guess:")
