"""Every check, quickest first."""

from pathlib import Path

from tools import setup


def run(pytest_arguments: list[str]) -> None:
    python = setup.python_packages()
    biome = setup.NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    programs = (
        ("Finding Chromium", python, "-m", "tools.chromium"),
        ("Finding nginx", python, "-m", "tools.nginx"),
    )
    checks: tuple[tuple[str | Path, ...], ...] = (
        ("ruff", python, "-m", "ruff", "check"),
        ("ruff format", python, "-m", "ruff", "format", "--check"),
        ("Biome", setup.node(), biome, "ci", "--error-on-warnings"),
        ("mypy", python, "-m", "mypy"),
        ("Import directions", setup.VENV_BIN / "lint-imports"),
        *(() if "--quick" in pytest_arguments else programs),
        (
            "pytest",
            python,
            "-m",
            "pytest",
            "--numprocesses=3",  # For two cores: a browser test often waits for a frame.
            "--dist=worksteal",
            *pytest_arguments,
        ),
    )
    for name, *command in checks:
        setup.step(str(name))
        setup.run(*command)
