"""The rules. The same files run on CPython and MicroPython, with no I/O, clock or randomness."""
