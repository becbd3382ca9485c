"""Games, deals, dates and amounts in words."""

from engine.entry import Entry
from engine.formats.links import Link
from engine.records.attempt import Attempt
from engine.registry import GAMES

RANK_SIGNS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MONTHS = "January February March April May June July August September October November December"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def moves(count: int) -> str:
    return counted(count, "move")


def cards(count: int) -> str:
    return counted(count, "card")


def points(share: float) -> int:
    """An estimated share, in per cent, to the nearest five."""
    return 5 * round(share * 20)


def estimate(chance: float) -> str:
    """Never 0% or 100%, which only a proof may claim."""
    if points(chance) in (0, 100):
        return "under 5%" if chance < 0.5 else "over 95%"
    return f"about {points(chance)}%"


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month_name(day: int) -> str:
    return MONTHS.split()[(day // 100 % 100 - 1) % 12]


def date(day: int) -> str:
    return f"{day % 100} {month_name(day)} {day // 10000}"


def game_name(entry: Entry) -> str:
    return f"{entry.family.title} · {entry.mode}" if entry.mode else entry.family.title


def deal_name(start: Link) -> str:
    if start.board:
        return "Your own board"
    return f"Daily · {date(start.deal)}" if start.daily else f"Deal {start.deal}"


def deal_and_kind(attempt: Attempt) -> str:
    kind = ""
    if attempt.kind == "winnable":
        kind = f"Winnable, {attempt.grade}" if attempt.grade else "Winnable"
    elif attempt.kind == "random" and (attempt.win or attempt.proof):
        kind = "Proved winnable"
    elif attempt.unwinnable and not attempt.win:
        kind = "Proved unwinnable"
    elif attempt.kind == "random" and _known_winnable(attempt):
        kind = "Known winnable"
    elif attempt.kind == "random":
        kind = "Not screened" if attempt.chosen else "Random"
    return " · ".join(filter(None, (deal_name(attempt.link()), kind)))


def _known_winnable(attempt: Attempt) -> bool:
    family = GAMES[attempt.game].family
    return attempt.deal in family.settled_deals and attempt.deal not in family.impossible_deals


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
