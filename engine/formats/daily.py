"""The daily deal is the date as a number. The caller says what day it is."""

import re

from engine.errors import PatienceError, excerpt

OPEN_DAYS = 30  # Today, and the days before it that the calendar still offers.


def day_text(day: int) -> str:
    return f"{day // 10000:04}-{day // 100 % 100:02}-{day % 100:02}"


def parse_day(text: str) -> int:
    from datetime import date

    match = re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", text)
    try:
        date(*map(int, match.groups() if match else (0, 0, 0)))
    except ValueError:
        raise PatienceError.because("date-text", text=excerpt(text)) from None
    return int(text.replace("-", ""))


def days_before(day: int, count: int) -> int:
    from datetime import date, timedelta

    earlier = date.fromisoformat(day_text(day)) - timedelta(count)
    return earlier.year * 10000 + earlier.month * 100 + earlier.day
