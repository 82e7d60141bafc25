"""Any console error, or request to another origin, fails the test in which it happens."""

import environment
import pytest
from playwright.sync_api import expect, sync_playwright
from static_host import StaticHost
from support.page import Tab

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Partial repaints leave stray edge pixels, and a test compares two screenshots exactly.
        flags = ["--disable-partial-raster"]
        yield playwright.chromium.launch(executable_path=environment.chromium(), args=flags)


@pytest.fixture
def host(release):
    with StaticHost(dict(release)) as host:
        yield host


@pytest.fixture
def broken_on_purpose():
    """Excuses a test's console errors, which can arrive until its browser has closed."""


@pytest.fixture
def errors(request):
    found = []
    yield found
    assert found == [] or "broken_on_purpose" in request.fixturenames


@pytest.fixture
def device(browser, host, errors):
    """Makes a browser with nothing stored, and returns its first tab."""
    contexts, strangers = [], []

    def make(base=None, script=None, **options):
        base = base or host.url
        origin = "/".join(base.split("/")[:3])
        context = browser.new_context(**{"viewport": {"width": 900, "height": 800}, **options})
        contexts.append(context)
        context.add_init_script(path=environment.ROOT / "scripts" / "page_player.js")
        if script:
            context.add_init_script(script)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        context.on(
            "request",
            lambda sent: (
                sent.url.removeprefix("blob:").startswith(origin) or strangers.append(sent.url)
            ),
        )
        return Tab(context.new_page(), base)

    yield make
    for context in contexts:
        context.close()
    assert strangers == []


@pytest.fixture
def tab(device):
    return device()


@pytest.fixture
def phone(device):
    return device(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


@pytest.fixture
def another_tab():
    return lambda tab: Tab(tab.page.context.new_page(), tab.base)
