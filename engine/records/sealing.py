"""A checksum at the front of a JSON record, which shows any later damage to it."""

from binascii import crc32

from engine.records.fields import Fields, dumps

_FRONT = '{"check":"'
_LENGTH = len('{"check":"01234567",')


def _front(rest: str) -> str:
    return f'{_FRONT}{crc32(rest.encode(errors="replace")):08x}",'


def sealed(fields: Fields) -> str:
    rest = dumps(fields)[1:]
    return _front(rest) + rest


def is_intact(text: str) -> bool:
    return text[:_LENGTH] == _front(text[_LENGTH:])


def was_sealed(text: str) -> bool:
    return text.startswith(_FRONT)
