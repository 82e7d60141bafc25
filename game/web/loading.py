"""What the first screen does without: fetched after start-up, and imported only when used."""

import asyncio
import json
import sys

from js import halfway
from pyscript import config

from game.core.catalogue import WORD_LIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any

UNAVAILABLE = "That part of Halfway could not be loaded. Check your connection and try again."


class Download:
    """Runs once however many wait for it, and again after a failure."""

    def __init__(self, fetch: "Callable[[], Coroutine[None, None, bool]]") -> None:
        self.done = False
        self._fetch = fetch
        self._running = False

    async def wait(self) -> bool:
        while self._running:
            await asyncio.sleep(0.01)
        if not self.done:
            self._running = True
            try:
                self.done = await self._fetch()
            except ValueError:  # it arrived, but damaged
                pass
            finally:
                self._running = False
        return self.done


def asset(name: str) -> str:
    """The URL of a file listed under `assets` in pyconfig.toml. A build moves them."""
    ending = "/" + name.rpartition("/")[2]
    return next(str(url) for url in config["assets"] if url.endswith(ending))


def spawn(work: "Coroutine[None, None, object]") -> None:
    asyncio.create_task(_reported(work))  # noqa: RUF006 (MicroPython's loop keeps tasks alive)


async def _reported(work: "Coroutine[None, None, object]") -> None:
    try:
        await work
    except Exception as error:
        halfway.fail()  # a damaged module must not leave the page loading for ever
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]


async def _all(promises: "list[Any]") -> "list[Any]":
    results = []
    for promise in promises:  # MicroPython cannot await in a comprehension
        results.append(await promise)
    return results


async def _fetch_all(urls: list[str]) -> list[str]:
    texts = await _all([halfway.fetchText(url) for url in urls])
    if None in texts:
        raise ValueError("A file is missing.")
    return texts


async def _fetch_rest() -> bool:
    styles = [halfway.addStyles(url) for url in config["assets"] if url.endswith(".css")]
    for url, text in zip(config["later"], await _fetch_all(config["later"])):
        # A build packs all the modules into one JSON file.
        for name, source in (json.loads(text) if url.endswith(".json") else {url: text}).items():
            with open(name, "w") as file:
                file.write(source)
    return all(await _all(styles))


async def _fetch_words() -> bool:
    WORD_LIST.fill(*await _fetch_all([asset(name) for name in WORD_LIST.files]))
    return True


rest = Download(_fetch_rest)
words = Download(_fetch_words)
