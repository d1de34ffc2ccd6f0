"""Game days and downtimes. A campaign starts on day 1, with its first downtime open."""

MAX_ADVANCE = 366


def starts_week(day: int, week: int) -> bool:
    return (day - 1) % week == 0


def days_to_next_week(day: int, week: int) -> int:
    return week - (day - 1) % week


def month_of(day: int, month: int) -> int:
    """Counted from 1."""
    return (day - 1) // month + 1
