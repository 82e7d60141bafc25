"""Runs every check, after installing what it needs. Arguments are passed on to pytest."""

import os
import subprocess
import sys

import environment


def main() -> int:
    environment.enter()
    os.environ["HALFWAY_CHROMIUM"] = environment.chromium()
    workers = str(min(os.cpu_count() or 1, 4))
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["pytest", "-n", workers, *sys.argv[1:]],
    )
    failed = [
        check[0]
        for check in checks
        if subprocess.call([sys.executable, "-m", *check], cwd=environment.ROOT) != 0
    ]
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
