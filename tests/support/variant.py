import shutil

from tools.setup import ROOT


def copy_of_source(folder):
    """What the site is built from, somewhere that a test may change it."""
    for name in ("engine", "ui", "static", "locales"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")
