"""Make Halfway's word lists from SCOWL 2020.12.07 and the screens in word_screens/."""

import argparse
import codecs
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
GUESS_SIZES = (10, 20, 35, 40, 50)
SECRET_SIZES = (10, 20, 35)
MAX_GUESSES = 65_535  # So that a word's position fits in 16 bits.
WORDS_PER_LINE = 64


def read_scowl(paths: Iterable[Path]) -> set[str]:
    words: set[str] = set()
    for path in paths:
        try:
            text = path.read_text(encoding="utf-8")
        except UnicodeDecodeError:  # Debian's copy is UTF-8, but upstream's is Latin-1.
            text = path.read_text(encoding="latin-1")
        # Accents are dropped, because players type "cafe".
        text = unicodedata.normalize("NFD", text)
        words.update(re.sub("[\u0300-\u036f]", "", text).split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def read_screen(name: str) -> set[str]:
    lines = (HERE / "word_screens" / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def require_none(words: set[str], problem: str) -> None:
    if words:
        sys.exit(f"{problem}: {' '.join(sorted(words))}")


def make_lists(scowl: Path) -> tuple[list[str], list[str]]:
    """Return the guesses and the secrets, each sorted."""
    extras = read_screen("extra-guesses.txt")
    known = read_scowl([*scowl.glob("*-words.*"), *scowl.glob("*-abbreviations.*")])
    require_none(extras - known, "Extra guesses that are not in SCOWL")

    guesses = extras | read_scowl(
        scowl / f"{spelling}-words.{size}" for spelling in SPELLINGS for size in GUESS_SIZES
    )
    guesses -= read_screen("not-words.txt")
    guesses -= {codecs.decode(word, "rot13") for word in read_screen("offensive.rot13.txt")}
    if len(guesses) > MAX_GUESSES:
        sys.exit(f"{len(guesses)} guesses is more than the limit of {MAX_GUESSES}.")

    # SCOWL's "english" lists hold the words that Britain and America spell alike.
    common = read_scowl(scowl / f"english-words.{size}" for size in SECRET_SIZES)
    allowed = {word for word in common & guesses if 3 <= len(word) <= 10}
    secrets = read_screen("secrets.txt")
    require_none(secrets - allowed, "Secrets that are not common guesses of 3 to 10 letters")
    return sorted(guesses), sorted(secrets)


def as_lines(words: list[str], per_line: int) -> bytes:
    starts = range(0, len(words), per_line)
    return "".join(" ".join(words[i : i + per_line]) + "\n" for i in starts).encode("ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, metavar="DIR", default="/usr/share/dict/scowl")
    parser.add_argument(
        "--licence", type=Path, metavar="FILE", default="/usr/share/doc/scowl/copyright"
    )
    parser.add_argument("--version", type=int, metavar="N", default=1)
    parser.add_argument("--out", type=Path, metavar="DIR", default=HERE.parent / "static/words")
    args = parser.parse_args()
    if args.version < 1:
        parser.error("--version must be 1 or more")

    try:
        licence = args.licence.read_bytes()
        (args.scowl / "english-words.10").stat()
        guesses, secrets = make_lists(args.scowl)
    except OSError as error:
        sys.exit(
            f"Cannot read {error.filename}. If SCOWL is missing, install it "
            "(sudo apt-get install scowl) or point --scowl and --licence at a copy."
        )

    lists: dict[Path, bytes] = {
        args.out / f"guesses-{args.version}.txt": as_lines(guesses, WORDS_PER_LINE),
        args.out / f"secrets-{args.version}.txt": as_lines(secrets, 1),
    }
    # Both are checked before either is written, so that a refusal changes nothing.
    for path, content in lists.items():
        if path.exists() and path.read_bytes() != content:
            sys.exit(
                f"Refusing to change {path}: links and dailies depend on version "
                f"{args.version} as it is. Give --version a new number."
            )
    args.out.mkdir(parents=True, exist_ok=True)
    for path, content in lists.items():
        path.write_bytes(content)
    (args.out / "SCOWL-LICENCE.txt").write_bytes(licence)
    print(f"Version {args.version}: {len(guesses)} guesses, {len(secrets)} secrets.")


if __name__ == "__main__":
    main()
