"""Runs before Pyodide's own imports; the build puts it at the top of the standard library.

Pyodide and PyScript import modules that a card game never calls. Each is put off until something
first asks for one of its names, and then loads as usual.
"""

import gc
import sys
from types import ModuleType

# Each module, with the constants that others read from it as they load.
PUT_OFF: dict[str, dict[str, int]] = {
    "_colorize": {},
    "asyncio.sslproto": {},
    "bz2": {},
    "lzma": {},
    "selectors": {},
    "signal": {},
    "ssl": {},
    "subprocess": {"PIPE": -1, "STDOUT": -2, "DEVNULL": -3},
    "html": {},
    "base64": {},
}


class _PutOff(ModuleType):
    def __getattr__(self, name: str) -> object:
        # Tools that walk sys.modules ask for dunder names, and should not load anything.
        if name.startswith("__") and name != "__path__":
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)


for _name, _constants in PUT_OFF.items():
    sys.modules[_name] = _PutOff(_name)
    vars(sys.modules[_name]).update(_constants)

# Start-up makes little garbage. Whoever finishes it turns the collector back on.
gc.disable()
