"""Deal numbers and the shuffles they stand for. Links and saves depend on every detail."""

from collections.abc import Iterator

from engine.cards import rank
from engine.errors import PatienceError, excerpt

LAST_DEAL = 2**31 - 1
_MASK = 2**64 - 1


def checked_deal(number: object) -> int:
    if not isinstance(number, int) or isinstance(number, bool):
        raise PatienceError.because("deal-type", text=excerpt(number))
    if not 1 <= number <= LAST_DEAL:
        raise PatienceError.because("deal-range", last=LAST_DEAL)
    return number


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        yield z ^ z >> 31


def shuffled(cards: bytes, number: int) -> bytes:
    deck = bytearray(cards)
    stream = splitmix64(number)
    for i in range(len(deck) - 1, 0, -1):
        j = next(stream) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return bytes(deck)


def microsoft_order(cards: bytes, number: int) -> bytes:
    """The order in which Microsoft FreeCell deals the cards of this deal number."""
    deck = sorted(cards, key=rank)
    dealt = bytearray()
    state = number
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        i = (state >> 16) % len(deck)
        deck[i], deck[-1] = deck[-1], deck[i]
        dealt.append(deck.pop())
    return bytes(dealt)
