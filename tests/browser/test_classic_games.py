import pytest
from playwright.sync_api import expect
from support.page import link


def test_numbers_refused_won_and_played_again(tab):
    tab.open(link("numbers", 75))
    expect(tab.said).to_have_text(["I am thinking of a number from 1 to 100. You have 7 guesses."])
    tab.say(50)
    expect(tab.said).to_have_text(["Your guess is too low.", "Number of guesses is 1"])
    expect(tab.prompt).to_have_text("Enter your next guess, from 51 to 100:")
    expect(tab.way).to_have_text("Higher")
    expect(tab.board).to_have_accessible_name("50 left, from 51 to 100.")
    tab.say(50)
    expect(tab.said).to_have_text(["Your guess must be a whole number from 51 to 100. Try again."])
    expect(tab.tries).to_have_text("6 tries left")
    tab.say(75)
    expect(tab.said.last).to_have_text("Congratulations, you guessed correctly in 2 guesses.")
    expect(tab.prompt).to_have_text("Play again (Y/N)?")
    tab.button("Yes").click()
    expect(tab.tries).to_have_text("7 tries left")
    expect(tab.history).to_have_count(0)
    expect(tab.review).to_be_empty()
    assert tab.page.url == tab.base + "#/numbers"


def test_numbers_lost_shows_how_close_and_offers_a_new_game(tab):
    tab.open(link("numbers", 42)).say(1, 2, 3, 4, 5, 6, 40)
    expect(tab.said.last).to_have_text("You have used all 7 guesses. The number was 42.")
    expect(tab.board).to_contain_text("was 2 away from your closest guess")
    expect(tab.button("Yes")).to_have_count(0)
    tab.button("New game").click()
    expect(tab.prompt).to_have_text("Enter your first guess:")


def test_letters_reference_rounds_by_keyboard_alone(tab):
    keyboard = tab.open(link("letters", "i")).page.keyboard
    expect(tab.said.first).to_contain_text("Welcome!")
    keyboard.type("B\n#\n")
    expect(tab.said).to_have_text(["Your guess must be lowercase in the range a-z. Try again."])
    expect(tab.prompt).to_have_text("Your guess?")
    keyboard.type("g\nk\ni\nZ")
    expect(tab.said.last).to_have_text("You found it in 3 guesses.")
    expect(tab.prompt).to_have_text("Please enter a valid response (Y/N):")
    keyboard.down("y")
    keyboard.down("y")
    keyboard.up("y")
    expect(tab.said).to_have_text(["Ok. I am now thinking of a letter."])
    expect(tab.field).to_have_value("")

    tab.go(link("letters", "l"))
    keyboard.type("m\nb\nd\ng\nj\nk\n")
    expect(tab.said).to_have_text(["Sorry, you lose. The letter I was thinking of was l"])
    keyboard.type("n")
    expect(tab.button("New game")).to_be_focused()


def test_popup_stays_in_its_dialog_until_won(tab):
    tab.open(link("popup", 42))
    dialog = tab.page.locator("dialog:modal")
    expect(dialog.locator("#board, #keys, #guess, #prompt")).to_have_count(4)
    expect(tab.prompt).to_have_text("Guess a number between 0 and 100.")
    expect(tab.said).to_have_count(0)
    escape = lambda: [tab.page.keyboard.press("Escape") for _ in range(3)]  # noqa: E731
    for dismiss in (tab.button("Cancel").click, escape, lambda: tab.say(""), lambda: tab.say("x")):
        tab.say(30)
        expect(dialog).to_contain_text("Your guess, 30, is lower than my number.")
        dismiss()
        expect(dialog).to_contain_text("Please enter a number.")
    tab.page.evaluate("document.getElementById('popup').close()")
    expect(dialog).to_be_visible()
    tab.say(42)
    expect(dialog).to_contain_text("Congratulations! You guessed my number in 5 guesses.")
    expect(tab.field).to_be_hidden()
    tab.button("New game").click()
    expect(tab.said).to_have_count(0)
    expect(tab.field).to_be_focused()


def test_popup_can_be_left_resumed_and_ended(tab):
    tab.open(link("popup", 42)).say(50)
    for way_back in (tab.button("Back to the game"), tab.page.get_by_role("link", name="Pop-up")):
        tab.button("Leave game").click()
        expect(tab.page.locator("dialog:modal")).to_have_count(0)
        way_back.click()
        expect(tab.field).to_be_visible()
    tab.say("9" * 40)
    expect(tab.said).to_have_text(["Ugh. The universe appears to be winning."])
    expect(tab.field).to_be_hidden()


@pytest.mark.parametrize(
    ("route", "notice", "title"),
    [
        (link("letters", "q")[:-1], "damaged or incomplete", "Letters"),
        ("numbers/v2-abc", "newer version", "Numbers"),
        ("chess/%3Cb%3E", "damaged", "Numbers"),
        ("chess", "no game or page", "Numbers"),
        ("numbers?from=9&to=1", "reversed", "Numbers"),
        ("daily/liar/2027-02-30", "YYYY-MM-DD", "Liar"),
    ],
)
def test_a_bad_link_gives_a_notice_and_a_game(tab, route, notice, title):
    tab.open(route)
    expect(tab.notices).to_contain_text(notice)
    expect(tab.title).to_have_text(title)
    tab.say("m" if title == "Letters" else 50)
    expect(tab.history).to_have_count(1)
    expect(tab.notices).to_be_empty()
