"""Every test under portable/ runs twice: on CPython, and on the MicroPython that we ship.

Those tests can therefore use neither pytest nor anything else that MicroPython lacks.
"""

import pytest
from support.micropython import MicroPython


@pytest.fixture(scope="module")
def micropython():
    interpreter = MicroPython()
    yield interpreter
    interpreter.close()


@pytest.fixture(autouse=True)
def interpreter(request):
    on_micropython = getattr(request, "param", None) == "micropython"
    return request.getfixturevalue("micropython") if on_micropython else None


def pytest_generate_tests(metafunc):
    if metafunc.definition.path.parent.name == "portable":
        metafunc.parametrize("interpreter", ["cpython", "micropython"], indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if remote := pyfuncitem.funcargs.get("interpreter"):
        remote.call(pyfuncitem.path.stem, pyfuncitem.originalname)
        return True
    return None
