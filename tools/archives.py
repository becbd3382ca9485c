"""Zip files that are the same bytes whenever their contents are."""

import base64
import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from engine import __version__

WHEEL_NAME = f"patience_engine-{__version__}-py3-none-any.whl"


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, which is smaller, and which the browser unpacks faster
    than Python would. It is named .bin, since some hosts would undo a .gz on the way.
    """
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def sources(root: Path, package: str) -> dict[str, bytes]:
    paths = sorted((root / package).rglob("*.py"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def weights(root: Path) -> dict[str, bytes]:
    paths = sorted((root / "engine").rglob("*.weights"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def engine_wheel(root: Path) -> bytes:
    """The engine's source and weights, byte for byte, as a wheel for pip and micropip alike."""
    info = f"patience_engine-{__version__}.dist-info"
    metadata = (
        f"Metadata-Version: 2.1\nName: patience-engine\nVersion: {__version__}\nLicense: MIT\n"
    )
    files = sources(root, "engine") | weights(root)
    files |= {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = [f"{name},sha256={_hash(content)},{len(content)}" for name, content in files.items()]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,", ""]).encode()
    return zipped(files)


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
