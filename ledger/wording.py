"""Numbers and times in English messages."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def short_time(stamp: str | None) -> str | None:
    return stamp and stamp[:19] + "Z"
