"""localStorage and sessionStorage. Even reaching for them throws when storage is blocked."""

import json
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from ui.kit.page import StorageError


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._methods: dict[str, Any] = {"changes": window.patience.watchStorage(name)}

    def _call(self, method: str, *arguments: str) -> object:
        try:
            if method == "keys":
                return window.Object.keys(getattr(window, self._name)).to_py()
            if method not in self._methods:
                self._methods[method] = getattr(getattr(window, self._name), method)
            return self._methods[method](*arguments)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from None

    def get(self, key: str) -> str | None:
        value = self._call("getItem", key)
        return value if isinstance(value, str) else None  # A missing key is jsnull.

    def put(self, key: str, value: str) -> None:
        self._call("setItem", key, value)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        keys = self._call("keys")
        return keys if isinstance(keys, list) else []

    def changed_keys(self) -> list[str]:
        keys: list[str] = json.loads(str(self._call("changes")))
        return keys
