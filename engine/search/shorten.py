"""Taking the detours out of a winning line, so that a person can follow it."""

from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules


def shortened(rules: Rules, start: Position, moves: list[Move]) -> list[Move]:
    """Where cards move twice and nothing needed them in between, they move once, or not at all."""
    moves, positions = moves.copy(), [start]
    i = 0
    while i < len(moves):
        for end, stretch in _shortcuts(moves, i):
            reached = _played(rules, positions[i], stretch)
            if reached and reached == _played(rules, positions[i], moves[i:end]):
                moves[i:end] = stretch
                i = max(i - 4, 0)  # That may have left an earlier move with nothing to do.
                del positions[i + 1 :]
                break
        else:
            positions.append(rules.after(positions[i], moves[i]))
            i += 1
    return moves


def _shortcuts(moves: list[Move], i: int) -> list[tuple[int, list[Move]]]:
    """Stretches that might stand in for `moves[i:end]`."""
    first = moves[i]
    if not first.target:
        return []
    touched: set[str] = set()
    for j in range(i + 1, len(moves)):
        second = moves[j]
        if first.target in second[:2]:
            break
        touched.update(second[:2])
    else:
        return []
    if second.source != first.target or second.size != first.size:
        return []
    between = moves[i + 1 : j]
    direct = [] if first.source == second.target else [first._replace(target=second.target)]
    stretches = []
    if first.source not in touched:
        stretches.append(between + direct)
    if second.target not in touched:
        stretches.append(direct + between)
    return [(j + 1, stretch) for stretch in stretches]


def _played(rules: Rules, position: Position, moves: list[Move]) -> Position | None:
    for move in moves:
        if not rules.allows(position, move):
            return None
        position = rules.after(position, move)
    return position
