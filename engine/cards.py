"""A card is one byte: its rank (1 to 13), which 13-card set it came from, and a face-down bit.

The set tells Spider's identical twins apart. A `Deck` says which suit each set is.
"""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
FACE_DOWN = 0x80
# A face-down card with its identity removed. Turned over, it has rank 0.
HIDDEN = FACE_DOWN


def rank(card: int) -> int:
    return card & 0x0F


def face_down_count(pile: bytes) -> int:
    return len(pile.rstrip(_FACE_UP))


def turned(cards: bytes) -> bytes:
    """A packet turned over as a whole: the order reverses and every card flips."""
    return cards[::-1].translate(_FLIP)


def face_down(cards: bytes) -> bytes:
    return bytes(card | FACE_DOWN for card in cards)


def uncovered(column: bytes) -> bytes:
    """A column with its last card face up."""
    if column and column[-1] & FACE_DOWN:
        return column[:-1] + bytes((column[-1] ^ FACE_DOWN,))
    return column


_FACE_UP = bytes(range(FACE_DOWN))
_FLIP = bytes(card ^ FACE_DOWN for card in range(256))


class Deck:
    """The cards of one game: a set from ace to king for each letter of `suits`."""

    def __init__(self, suits: str) -> None:
        self.suits = suits
        self.has_twins = len(set(suits)) < len(suits)
        self.cards = bytes(16 * s + r for s in range(len(suits)) for r in range(ACE, KING + 1))
        # Maps twins to one value, so that a run in one suit is a sequence of consecutive bytes.
        first = [suits.index(suit) for suit in suits] + [0] * 8
        self.faces = bytes(card & 0x8F | first[card >> 4 & 7] << 4 for card in range(256))

    def suit(self, card: int) -> str:
        return self.suits[card >> 4 & 7]

    def red(self, card: int) -> bool:
        return self.suits[card >> 4 & 7] in "DH"

    def name(self, card: int) -> str:
        text = RANKS[rank(card) - 1] + self.suit(card)
        return f"<{text}>" if card & FACE_DOWN else text

    def card(self, name: str) -> int:
        """The first card called `name`, such as `7H` or `<7H>`."""
        face = name.strip("<>")
        card = 16 * self.suits.index(face[1]) + RANKS.index(face[0]) + 1
        return card if face == name else card | FACE_DOWN


STANDARD = Deck(SUITS)


def alternates(card: int, parent: int) -> bool:
    """Whether `card` is one rank below `parent` and of the other colour, in a standard deck."""
    # Sets 1 and 2 are red, so adding one set leaves the colour in a single bit.
    return (card & 15) + 1 == parent & 15 and bool((card + 16 ^ parent + 16) & 32)
