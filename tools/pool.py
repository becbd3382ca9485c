"""The pool of verified deals.

python -m tools.pool make [GAME ...]    solve deals from 1 upward; players' wins are kept
python -m tools.pool regrade [GAME ...] grade the same deals again, and say where the thirds fall
python -m tools.pool admit SOURCE ...   add wins from links, files of links, or backups
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from typing import Any

from engine import Game, PatienceError
from engine.formats.links import Link, parse_link
from engine.formats.text_files import decoded
from engine.records.backup import Backup
from engine.registry import GAMES
from engine.solver import solve
from engine.solver.grade import grade, grade_at, hardness
from tools.setup import ROOT

POOL = ROOT / "static" / "pool"
Row = dict[str, Any]


def read(folder: Path, game_id: str) -> list[Row]:
    path = folder / f"{game_id}.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def write(folder: Path, game_id: str, rows: list[Row]) -> None:
    lines = (json.dumps(row) + "\n" for row in sorted(rows, key=lambda row: row["deal"]))
    (folder / f"{game_id}.jsonl").write_text("".join(lines), newline="\n")


def make(folder: Path, game_id: str, size: int) -> None:
    players = {row["deal"]: row for row in read(folder, game_id) if row["source"] == "player"}
    rows: list[Row] = []
    deal = 0
    while len(rows) < size:
        deal += 1
        game = Game.deal(game_id, deal)
        found = solve(game, nodes=game.entry.grading.nodes)
        if found.moves and deal not in players:
            moves = " ".join(map(str, found.moves))
            rows.append({"deal": deal, "grade": grade(game), "source": "solver", "moves": moves})
            print(f"\r{game_id}: {len(rows)} of {size}", end="", flush=True)
    print()
    write(folder, game_id, rows + list(players.values()))


def regrade(folder: Path, game_id: str) -> None:
    rows, entry = read(folder, game_id), GAMES[game_id]
    found = [hardness(Game.deal(game_id, row["deal"])) for row in rows]
    graded = zip(rows, found, strict=True)
    write(folder, game_id, [row | {"grade": grade_at(entry, each)} for row, each in graded])
    thirds = tuple(map(round, quantiles(found, n=3))) if len(found) > 1 else "no place yet"
    print(f"{game_id}: graded by {entry.grading.limits}; the thirds fall at {thirds}")


def admit(folder: Path, link: Link) -> str:
    """Add a win, or raise with the reason for refusing it. Returns what was done."""
    if link.board:
        raise PatienceError("It is a board of the player's own, with no deal number.")
    if link.coached:
        raise PatienceError("The coach was used, so it is not a player's win.")
    if not Game.from_link(link).won:
        raise PatienceError("Its moves do not win.")
    rows = read(folder, link.game_id)
    if any(row["deal"] == link.deal for row in rows):
        return "already in the pool"
    level = grade(Game.deal(link.game_id, link.deal))
    moves = " ".join(map(str, link.moves))
    write(
        folder,
        link.game_id,
        [*rows, {"deal": link.deal, "grade": level, "source": "player", "moves": moves}],
    )
    return f"admitted as {level}"


def _claims(source: str) -> Iterator[Link | str]:
    """The wins that a source claims: links still as text, so that each can be refused alone."""
    if "game=" in source.lower():
        yield source
        return
    content = Path(source).read_bytes()
    if not decoded(content).lstrip().startswith("{"):
        yield from filter(str.strip, decoded(content).splitlines())
        return
    for attempt in Backup.read(content).attempts:
        if attempt.win:
            moves = tuple(attempt.best_game().moves)
            yield attempt.link()._replace(moves=moves, coached=attempt.coached)


def admit_all(folder: Path, sources: list[str]) -> bool:
    """Whether nothing was refused."""
    refusals = 0
    for source in sources:
        try:
            claims = list(_claims(source))
        except (PatienceError, OSError) as error:
            claims, refusals = [], refusals + 1
            print(f"{source[:60]}: refused. {error}")
        for claim in claims:
            name = claim[:60] if isinstance(claim, str) else f"{claim.game_id} {claim.deal}"
            try:
                link = parse_link(claim, 0) if isinstance(claim, str) else claim
                print(f"{name}: {admit(folder, link)}")
            except PatienceError as error:
                refusals += 1
                print(f"{name}: refused. {error}")
    return not refusals


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("make", "regrade", "admit"))
    parser.add_argument("items", nargs="*", help="games to make or regrade, or sources to admit")
    parser.add_argument("--pool", type=Path, default=POOL, help="the pool's folder")
    parser.add_argument("--size", type=int, help="how many deals to make for each game")
    options = parser.parse_args(arguments)
    if options.command == "admit":
        return int(not admit_all(options.pool, options.items))
    if unknown := set(options.items) - set(GAMES):
        parser.error(f"there is no game {', '.join(sorted(unknown))}")
    for game_id in options.items or GAMES:
        if options.command == "make":
            make(options.pool, game_id, options.size or GAMES[game_id].grading.pool_size)
        else:
            regrade(options.pool, game_id)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
