import pytest
from playwright.sync_api import expect

CHRISTMAS_WORD, BOXING_DAY_WORD = "behind", "text"


def at(device, moment, zone="Europe/London"):
    tab = device(timezone_id=zone)
    tab.page.clock.set_fixed_time(moment)
    return tab


@pytest.mark.parametrize(
    ("zone", "moment", "date"),
    [
        ("Pacific/Kiritimati", "2026-12-24T10:01Z", "2026-12-25"),
        ("Pacific/Pago_Pago", "2026-12-26T10:59Z", "2026-12-25"),
        ("America/New_York", "2027-03-15T04:00Z", "2027-03-15"),
        ("America/New_York", "2027-11-08T04:59Z", "2027-11-07"),
    ],
)
def test_the_local_date_picks_the_puzzle(device, zone, moment, date):
    assert at(device, moment, zone).open("daily/liar").page.url.endswith("#/daily/liar/" + date)


def test_a_round_begun_before_midnight_belongs_to_its_day(device):
    tab = at(device, "2026-12-25T23:58Z").open("daily")
    tab.page.get_by_role("link", name="Play today's Words").click()
    tab.ready().say("mango")
    tab.page.clock.set_fixed_time("2026-12-26T07:00Z")
    expect(tab.reload().history).to_have_text(["mango"])
    tab.say(CHRISTMAS_WORD).go("daily")
    tab.page.get_by_role("link", name="Play today's Words").click()
    tab.say(BOXING_DAY_WORD).button("Replay").click()
    tab.say(BOXING_DAY_WORD).expect_stats("words", played=2, daily_streak=2, best_streak=2)

    tab.page.clock.set_fixed_time("2026-12-28T07:00Z")
    tab.go("daily").page.get_by_role("link", name="Words of Sun 27 Dec").click()
    expect(tab.tag).to_contain_text("Archive")
    tab.button("Give up").click()
    tab.expect_stats("words", played=2, daily_streak=0, best_streak=2)


def test_tabs_left_open_overnight_move_on(device, another_tab):
    tab = at(device, "2026-12-25T20:00Z").open("daily/words")
    hub = another_tab(tab).open("daily")
    tab.page.clock.set_fixed_time("2026-12-26T07:00Z")
    expect(tab.say(BOXING_DAY_WORD).said.last).to_contain_text("correctly in 1 guess.")
    hub.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(hub.page.locator(".lead")).to_contain_text("Sat 26 Dec 2026")


def test_tomorrow_is_not_open_and_giving_up_today_asks_first(device):
    tab = at(device, "2026-12-25T12:00Z").open("daily/words/2026-12-26")
    expect(tab.notices).to_contain_text("That daily opens on 2026-12-26.")
    tab.go("daily/words").button("Give up").click()
    tab.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(tab.said).to_have_text([f"You gave up. The word was {CHRISTMAS_WORD}."])
