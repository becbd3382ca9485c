"""Every word that the app says, apart from the fixed page and the engine's reasons for refusing."""


class Spoken:
    RANKS = ("", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
             "jack", "queen", "king")  # fmt: skip
    SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    PILES = {
        "column": "column {number}",
        "cell": "free cell {number}",
        "foundation": "foundation {number}",
        "spot": "spot {number}",
        "hand": "hand",
        "discard": "discard pile",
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
    SELECTED = "Selected the {card}. It can go to: {places}."
    SELECTED_STUCK = "Selected the {card}. It has nowhere to go."
    ON_PILE = "{card} on {pile}"
    SHOWING = "now showing {cards}"
    WENT_HOME = "{cards} went to the foundations"
    UNDONE = "Undone: {move}."
    WON = "You won, in {moves}."
    TAP = "tap the {pile}"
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
    CANCEL = "Cancel"
    RETRY = "Retry"
    DISMISS = "Dismiss"
    NEW_DEAL = "New deal"
    RESTART = "Restart"
    PREVIOUS = "Back to previous game"


class Playing:
    HINT = "You could try: {move}."
    NO_HINT = "Hint sees no useful move from here."
    TIP = "Tap a card, then a pile that lights up. Or drag it."
    TIP_FOR_A_MOUSE = "Drag a card, or click it and then click a pile that lights up."
    VAIN_PASS = "A whole pass of the stock brought nothing to play."
    GOT_IT = "Got it"
    NO_MOVES = "There is no legal move left."
    UNDO = "Undo last move"
    FINISH = "Finish the game"
    CAUGHT_UP = "This game moved on in another tab, and this table has caught up."
    NOT_COUNTED = "Taken over, so it stays out of your statistics."
    OFFLINE = "Ready to play offline"
    UNCOUNTED = "Not counted"


class Result:
    TITLE = "You won"
    MOVES = "Moves"
    TIME = "Time"
    HINTS = "Hints used"
    FIRST = "Your first win in this mode"
    FEWEST = "Your fewest moves yet"
    FASTEST = "Your fastest win yet"
    FEWEST_AND_FASTEST = "Your fewest moves yet, and your fastest win"
    SHARED = "Someone else’s win"
    SHARED_NOTE = "This link holds a win in {moves}."
    TRY_IT = "Play this deal yourself"


class Dealing:
    TITLE = "New game"
    MODE = "Mode"
    KIND = "Kind of deal"
    KINDS = {"winnable": "Winnable", "random": "Random"}
    GRADE = "Grade"
    GRADES = {"any": "Any", "easy": "Easy", "medium": "Medium", "hard": "Hard"}
    PROMISES = {
        "winnable": "A winning route is on record, but not every choice succeeds.",
        "random": "Any shuffle at all, with no guarantee that it can be won.",
    }
    NEXT_DEAL = "This applies from the next deal."
    NONE_READY = "No winnable deal was ready, so this one is random. More are being proved."
    GRADE_NOT_READY = {
        "easy": "No easy deal was ready, so this one is harder. More are being proved.",
        "medium": "No medium deal was ready, so this is another grade. More are being proved.",
        "hard": "No hard deal was ready, so this one is easier. More are being proved.",
    }
    RESTART_NOTE = "The same deal, from the start"
    UNFINISHED = "Unfinished games"
    NONE_UNFINISHED = "No unfinished games. A game that you leave waits here."
    UNFINISHED_NOTE = "The last 20 games that you left wait here, with their history."


class Menu:
    TITLE = "Menu"
    OPEN = "Number or link"
    ON_TABLE = "On the table"
    PLAY = "Play"
    LICENCES = "Licences"
    OFFLINE = "Ready to play offline. Your games stay on this device."
    NOT_OFFLINE = "Not saved for offline play yet. Your games stay on this device."


class Sharing:
    TITLE = "Share"
    DEAL = "Share this deal"
    DEAL_NOTE = "A link to the same cards, from the start"
    POSITION = "Share this position"
    POSITION_NOTE = "A link with your moves so far"
    COPIED = "Copied."
    FAILED = "The browser would not share or copy it. Select the text below and copy it yourself."
    LINK = "Text to copy"
    TOO_LONG = "This game is too long for a link, which holds 20,000 moves or 200 KB."


class Games:
    TITLE = "All Games"
    CONTINUE = "Continue"
    OPEN = "Play a number or link"
    OPEN_NOTE = "Type a deal number, or paste a link"
    FIELD = "Deal number or link"
    FOR_NUMBER = "Game, if it is a number"
    PLAY = "Play"


class Daily:
    TITLE = "Daily deal"
    GAME_TITLE = "Daily {game}"
    TODAY = "Play today’s deal"
    EARLIER = "Previous month"
    LATER = "Next month"
    WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
    WON = "won in {moves}"
    BEGUN = "in progress"
    KEY = "The last 30 days are open. A won day shows its move count, and … marks one in progress."
    HONEST = "Everyone gets the same deal. It is not screened, so a daily can be unwinnable."


class Statistics:
    TITLE = "Statistics"
    GAME = "Game"
    MODE = "Mode"
    KIND = "Kind of deal"
    KINDS = {"all": "All", "winnable": "Winnable", "unscreened": "Unscreened", "board": "Boards"}
    PLAYED = "Deals played"
    WON = "Games won"
    RATE = "Win rate"
    FEWEST = "Fewest moves"
    FASTEST = "Fastest win"
    TIME = "Play time"
    FORM = "Recent form"
    TREND = "Win rate over time"
    TREND_NOTE = (
        "From {first}% to {last}% over your last {games} games. "
        "Each point is the share won of up to 20 games."
    )
    NO_TREND = "The trend appears after six games."
    CHART = (
        "{won} won of the last {games}, oldest first. Filled bars are wins; taller is more moves."
    )
    NO_GAMES = "No recent games of this kind."
    HOW = (
        "A deal counts from its first move, so one in progress is already among those played. "
        "Unscreened deals are random and daily ones. Hints cost nothing."
    )
    RESET = "Reset statistics"
    RESET_TITLE = "Reset statistics?"
    RESET_WARNING = (
        "This erases the statistics, history and daily results of every game on this device. "
        "Unfinished games and settings stay. Only a backup can bring the rest back."
    )
    NOT_ERASED = "This browser’s storage would not let go of everything, so some results remain."
    KEEP = "Keep them"
    ERASE = "Erase them"


class History:
    TITLE = "History"
    NOTE = "Replay any of your last 200 games"
    NONE = "No games yet. Each one appears here after its first move."
    MORE = "Show more"
    WON = "Won"
    NOT_WON = "Not won"
    UNFINISHED = "Unfinished"
    NOT_COUNTED = "not counted"
    COPY = "another copy, counted once"


class Replaying:
    TITLE = "Replay"
    THIS_GAME = "Replay this game"
    COUNT = "{at} of {moves}"
    START = "The deal"
    SCRUB = "Move"
    BACK = "Back"
    NEXT = "Next"
    PLAY = "Play"
    PAUSE = "Pause"
    TAKE_OVER = "Take over"


class Help:
    TITLE = "Rules"
    GAME_TITLE = "How to play {game}"
    LEGAL = "Allowed. "
    ILLEGAL = "Not allowed. "
    FAILED = "The rules could not be loaded. Check your connection."


class Choices:
    TITLE = "Settings"
    PLAY = "Play"
    LOOKS = {
        "face": (
            "Card faces",
            {
                "minimal": "Minimal",
                "large": "Large print",
                "four": "Four-colour",
                "classic": "Classic",
            },
        ),
        "back": (
            "Card backs",
            {
                "lattice": "Lattice",
                "harlequin": "Harlequin",
                "waves": "Waves",
                "stars": "Stars",
                "sunrise": "Sunrise",
                "tartan": "Tartan",
            },
        ),
        "felt": (
            "Table",
            {
                "baize": "Baize",
                "ocean": "Ocean",
                "claret": "Claret",
                "heather": "Heather",
                "slate": "Slate",
                "walnut": "Walnut",
            },
        ),
        "theme": ("Light or dark", {"system": "System", "light": "Light", "dark": "Dark"}),
        "hand": ("Layout", {"right": "Stock on the right", "left": "Stock on the left"}),
        "pace": ("Animation", {"normal": "Normal", "slow": "Slow", "fast": "Fast", "off": "Off"}),
    }
    HANDS = {"right": "Right-handed", "left": "Left-handed"}
    SWITCHES = {
        "shade": ("Shade blocked cards in Spider", "The run that can move stays bright"),
        "one-tap": ("One-tap moves", "A tap sends a card to its best place"),
        "sound": ("Sounds", "A quiet note for each move"),
        "haptics": ("Haptics", "A light tap, on devices that can"),
        "keys": ("Single-key shortcuts", "Such as D to draw and H for a hint"),
    }
    AUTO_HOME = "Send safe cards home in {game}"
    AUTO_HOME_NOTE = "Only cards that nothing could still be built on"


class Keys:
    TITLE = "Keyboard"
    LIST = (
        ("← →", "The next pile in the row"),
        ("↑ ↓", "Along a column’s cards, then to or from the other piles"),
        ("1 to 9, 0", "Go to a column"),
        ("Enter or Space", "Select a card, or put it here. Twice sends it home."),
        ("Escape", "Let go, or close a screen"),
        ("D", "Draw or deal from the stock"),
        ("H", "Hint"),
        ("W", "Show a winning move"),
        ("Ctrl+Z, ⌘Z or U", "Undo"),
        ("Ctrl+Y, ⇧⌘Z or R", "Redo"),
        ("A", "Send home every card that can safely go"),
        ("F", "Finish the game"),
        ("F2", "New deal"),
        ("N, C, M", "New game, Coach, Menu"),
        ("?", "This list"),
    )


class Backups:
    TITLE = "Backup"
    WHY = (
        "Your games, statistics and settings live only in this browser. A backup file keeps "
        "them safe, and carries them to another device."
    )
    EXPORT = "Export a backup"
    IMPORT = "Import a backup"
    MERGING = "Importing merges the file with what is here. No game is counted twice."
    EXPORTING = "Checking your games…"
    IMPORTING = "Checking and merging the backup…"
    PARTED = "Play had gone two ways in {games}. Both copies are kept, and count as one game."
    EXPORTED = "Look for {name} among your downloads."
    GAME_CHANGED = "The backup had gone further in this game, and the table has caught up."
    IMPORTED = "Imported. Your statistics have {games}."
    REFUSED = "Nothing was imported from that file. {cause}"
    UNREADABLE = "Some saved data could not be read. It has been kept exactly as it was found."
    EXPORT_UNREADABLE = "Export the unreadable data"


class Coaching:
    TITLE = "Coach"
    ABOUT = "Unlike Hint, the coach sees the hidden cards and proves what it says, on this device."
    CAN_I_WIN = "Can I still win?"
    CAN_I_WIN_NOTE = "Yes, no, or could not tell"
    SHOW_MOVE = "Show a winning move"
    SHOW_MOVE_NOTE = "A proved hint. It counts among your hints."
    WHERE = "Where did I lose it?"
    WHERE_NOTE = "Find the move, and rewind to it"
    WATCH = "Watch the solution"
    WATCH_NOTE = "From here to the win. It counts as a hint."
    STARTING = "Waking the coach…"
    THINKING = "Thinking…"
    LONGER = "Think longer"
    FAILED = "The coach could not run. Your game is fine, and you can ask again."
    WON = "You have already won this one."
    YES = "Yes. There is a proved way to win from here."
    NO = "No. A complete search shows that there is no way to win from here."
    NEVER = "This deal could never be won. No move of yours would have changed that."
    UNKNOWN = "The coach could not tell in the time it had."
    TOO_BIG = "The coach could not tell: there are more possibilities than it can go through."
    MOVE = "Proved, seeing the hidden cards: {move}."
    SOLUTION = "Solution"
    NOT_LOST = "You have not lost it. This position can still be won."
    WAS_NOT_LOST = "It was not lost. It could still be won where you left it."
    LOST_AT = "Move {number} lost it (red): {lost}. This would have won (blue): {won}."
    LOST_BY = "It was lost by move {number}, but the coach could not tell if it was ever winnable."
    LAST_WINNABLE = (
        "The coach could not tell which move, if any, lost it. "
        "This position, after {moves}, is the last that it proved winnable."
    )
    REWIND = "Rewind to here"


class Boards:
    TITLE = "Your own board"
    NOTE = "Paste a deal from another program"
    GAME = "Game"
    FIELD = "Board text"
    PLAY = "Play this board"
    FORM = (
        "One column a line, buried card first, such as “KD 10S 4H”. In Klondike, write a "
        "face-down card as <7H>, and list the stock after “Talon:”, next card first. "
        "A FreeCell deal may also be written in rows."
    )
    COPY = "Copy this board"
    COPY_NOTE = "As text for other programs. It names the hidden cards."


class Installing:
    TITLE = "Install"
    FROM_MENU = "Install Patience"
    OFFER = "Keep Patience on your home screen?"
    WHY = "Installed, it opens like any app, and the browser is less likely to clear your games."
    NOW = "Install now"
    MANUAL = "Look in your browser’s menu for “Install” or “Add to Home Screen”."
    IOS_STEPS = (
        "Tap Share in Safari’s toolbar. It may be under “•••”.",
        "Choose “Add to Home Screen”.",
    )
    IOS_STORAGE = (
        "The installed app has its own storage and starts empty. To bring your games, export a "
        "backup here and import it there. Safari may erase a site’s data after seven days unused."
    )


class Updating:
    READY = "A new version is ready."
    NOW = "Update"
    FROM_MENU = "Update to the new version"
    OTHER_TABS = "Close Patience’s other tabs first: they are still using this version."


class Trouble:
    NO_REPLAY = "That game cannot be replayed. {cause}"
    BAD_LINK = "That link could not be opened. {cause}"
    NOT_SAVED = (
        "This browser’s storage is blocked or full, so new moves, results and settings "
        "will not be kept when you close the page."
    )
    UNREADABLE = "Some saved data could not be read. It is set aside, and Backup can export it."
    NEWER = (
        "Some saved data comes from a newer version of Patience. It is left untouched "
        "until this one is updated."
    )
