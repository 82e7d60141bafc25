import json
import subprocess
from pathlib import Path


class MicroPython:
    """Runs a function of ours on the shipped MicroPython, under Node."""

    def __init__(self):
        self.process = subprocess.Popen(
            ["node", str(Path(__file__).with_suffix(".mjs"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, module, function, *arguments):
        # Not escaped: MicroPython's json does not join surrogate pairs.
        request = json.dumps([module, function, arguments], ensure_ascii=False)
        request = request.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        self.process.stdin.write(request + "\n")
        self.process.stdin.flush()
        reply = json.loads(self.process.stdout.readline())
        assert "error" not in reply, "On MicroPython:\n" + reply["error"]
        return reply["result"]

    def close(self):
        self.process.communicate()
