"""Every word that the app says, apart from the fixed page and the engine's reasons for refusing."""

from engine.rules import Rules

RANK_SIGNS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MONTHS = "January February March April May June July August September October November December"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def moves(count: int) -> str:
    return counted(count, "move")


def cards(count: int) -> str:
    return counted(count, "card")


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month_name(day: int) -> str:
    return MONTHS.split()[(day // 100 % 100 - 1) % 12]


def date(day: int) -> str:
    return f"{day % 100} {month_name(day)} {day // 10000}"


def game_name(rules: Rules) -> str:
    return f"{rules.title} · {rules.mode}" if rules.mode else rules.title


def deal_name(deal: int, kind: str) -> str:
    return f"Daily · {date(deal)}" if kind == "daily" else f"Deal {deal}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


class Spoken:
    RANKS = ("", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
             "jack", "queen", "king")  # fmt: skip
    SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    PILES = {
        "column": "column {number}",
        "cell": "free cell {number}",
        "foundation": "foundation {number}",
        "stock": "stock",
        "waste": "waste",
    }
    CARD = "{rank} of {suit}"
    FACE_DOWN = "a face-down card"
    SUIT_FOUNDATION = "{suit} foundation"
    EMPTY = "empty"
    HIDDEN = "{count} face down"
    LIT = "can take the selected card"
    MOVE = "{card} to {place}"
    MOVE_RUN = "{card} and its run to {place}"
    ON_CARD = "the {card} in {pile}"
    ITS_FOUNDATION = "its foundation"
    DRAW = "draw from the stock"
    DEAL = "deal a new row"
    RECYCLE = "turn the waste back over"

    @staticmethod
    def cards_on_it(count: int) -> str:
        number = Spoken.RANKS[count] if 2 <= count <= 10 else str(count)
        return "one card on it" if count == 1 else f"{number} cards on it"


class Common:
    BACK = "Back"
    CLOSE = "Close"
    DISMISS = "Dismiss"
    NEW_DEAL = "New deal"
    RESTART = "Restart"
    PREVIOUS = "Back to previous game"


class Playing:
    HINT = "You could try: {move}."
    NO_HINT = "Hint sees no useful move from here."
    UNDO = "Undo last move"
    FINISH = "Finish the game"
    CAUGHT_UP = "This game moved on in another tab, and this table has caught up."
    NOT_COUNTED = "Taken over in mid-game, so it stays out of your statistics."
    OFFLINE = "Ready to play offline"


class Result:
    TITLE = "You won"
    MOVES = "Moves"
    TIME = "Time"
    HINTS = "Hints used"
    SHARE = "Share this win"


class Dealing:
    TITLE = "New game"
    MODE = "Next deal"
    MODE_NOTE = "This applies from the next deal. The game in progress stays as it is."
    RESTART_NOTE = "The same deal, from the start"
    UNFINISHED = "Unfinished games"
    NONE_UNFINISHED = "No unfinished games. A game that you leave waits here."
    UNFINISHED_NOTE = "The last 20 games that you left wait here, with their history."


class Menu:
    TITLE = "Menu"
    OFFLINE = "Ready to play offline. Your games stay on this device."
    NOT_OFFLINE = "Not saved for offline play yet. Your games stay on this device."


class Sharing:
    TITLE = "Share"
    DEAL = "Share this deal"
    DEAL_NOTE = "A link to the same cards, from the start"
    POSITION = "Share this position"
    POSITION_NOTE = "A link with your moves so far"
    COPIED = "Link copied."
    FAILED = "The browser would not share or copy it. Select the text below and copy it yourself."
    LINK = "Link"
    TOO_LONG = "This game is too long for a link, which holds 20,000 moves or 200 KB."


class Trouble:
    BAD_LINK = "That link could not be opened. {cause}"
    NOT_SAVED = (
        "This browser’s storage is blocked or full, so new moves, results and settings "
        "will not be kept when you close the page."
    )
    UNREADABLE = "Some saved data could not be read. It has been set aside, not deleted."
    NEWER = (
        "Some saved data comes from a newer version of Patience. It is left untouched "
        "until this one is updated."
    )
