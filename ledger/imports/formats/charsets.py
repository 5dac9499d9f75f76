"""Which encoding a file is in, where it is not Unicode. A doubtful one is not guessed."""

import codecs
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from ...errors import Invalid

NAMES = {
    "gb18030": "GB18030",
    "cp950": "Big5",
    "big5hkscs": "Big5-HKSCS",
    "cp932": "Shift_JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "CP949",
    **{f"cp{page}": f"Windows-{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257)},
    "cp874": "CP874",
    "koi8-r": "KOI8-R",
    "mac-roman": "MacRoman",
}
# People say GB2312 or Latin-1 of files that hold what Windows has added to those.
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "shift_jis": "cp932", "euc_kr": "cp949"}
_WIDER |= {"iso8859-1": "cp1252"}
EAST_ASIAN = ("gb18030", "cp950", "big5hkscs", "cp932", "euc_jis_2004", "cp949")
_NOT_CHARACTER_SETS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "charmap")
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
_BEYOND_ASCII = re.compile(rb"[^\n\x80-\xff]{0,40}[\x80-\xff][^\n]{0,2000}\n?")
_KANA = re.compile("[ぁ-ヶ]")
# No doubled first consonant, a usual vowel, and a usual last consonant or none.
_PLAIN_SYLLABLE = re.compile(
    "[^\\u1101\\u1104\\u1108\\u110a\\u110d][^\\u1164\\u116b\\u1170][\\u11a8\\u11ab\\u11af\\u11b7\\u11b8\\u11bc]?"
)
_EVERYDAY_CHINESE = re.compile(rb"[\x00-\x7f]|[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]")
"""ASCII, and GB2312's punctuation and first level."""
_SAMPLE_BYTES = 20_000
_SURE = 0.2
"""Below this confidence, chardet itself leaves a guess out."""


@dataclass(frozen=True)
class Guess:
    encoding: str
    confidence: float
    text: str


def codec_named(name: str) -> str:
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(name.strip()).name
        if codec not in _NOT_CHARACTER_SETS and "a".encode(codec):
            return _WIDER.get(codec, codec)
    raise Invalid(
        "%(text)r is not an encoding. Try GB18030, Big5, Shift_JIS, CP949 or Windows-1252.",
        field="encoding",
        text=name[:40],
    )


def detect(data: bytes) -> Guess | None:
    """The one reading that is safe to store, if there is one."""
    guesses = _guesses(data)
    if not guesses:
        return None
    best, runner_up = guesses[0], max((guess.confidence for guess in guesses[1:]), default=0)
    is_east_asian = best.encoding in EAST_ASIAN
    is_sound = _utf8_share(data) < (0.8 if is_east_asian else 0.3) and not _PRIVATE_USE.search(best.text)
    if is_sound and best.confidence >= _SURE:
        return best
    # Confidence grows with length, so a short text is judged by its lead over the other readings.
    if looks_chinese(data):
        chinese = next((guess for guess in guesses if guess.encoding == "gb18030"), None)
        if chinese and all(_beats(chinese, guess) for guess in guesses if guess is not chinese):
            return chinese
    elif is_sound and is_east_asian and best.confidence >= max(3 * runner_up, _SURE / 4):
        return best
    # An accent or a curly quote is safe where the Latin code pages agree on it.
    if is_sound and all(data.decode(page, "replace") == best.text for page in ("cp1250", "cp1252", "cp1254")):
        return Guess("cp1252", best.confidence, best.text)
    return None


def _beats(chinese: Guess, rival: Guess) -> bool:
    """Chinese needs a wide lead if it has odd characters, or if the rival looks like its own language."""
    if rival.encoding == "euc_jis_2004" and _KANA.search(rival.text):
        return False
    if rival.encoding == "cp949" and _looks_korean(rival.text):
        return chinese.confidence >= 5 * rival.confidence
    if not all(_EVERYDAY_CHINESE.fullmatch(character.encode("gb18030")) for character in set(chinese.text)):
        return chinese.confidence >= 2 * rival.confidence
    # Everyday characters may even trail a reading in an alphabet, or in odd Korean.
    has_ideographs = rival.encoding in EAST_ASIAN and rival.encoding != "cp949"
    return chinese.confidence >= rival.confidence * (1 if has_ideographs else 0.25)


def _looks_korean(text: str) -> bool:
    """Chinese read as Korean gives ideographs, and syllables with letters that Korean seldom uses."""
    letters = [character for character in text[:_SAMPLE_BYTES] if character.isalpha() and not character.isascii()]
    plain = sum(bool(_PLAIN_SYLLABLE.fullmatch(unicodedata.normalize("NFD", letter))) for letter in letters)
    return plain > 0.75 * len(letters)


def looks_chinese(data: bytes) -> bool:
    """Almost any bytes decode as GB18030, so the characters must also be common ones, and unlike damaged UTF-8."""
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        return False
    ascii_chars = len(text.encode("ascii", "ignore"))
    common_share = (len(text.encode("gb2312", "ignore")) - ascii_chars) / 2 / (len(text) - ascii_chars)
    return _utf8_share(data) < 0.8 and common_share >= 0.5 and not _PRIVATE_USE.search(text)


def _guesses(data: bytes) -> list[Guess]:
    """Each different text that the bytes could be, the likeliest first."""
    import chardet  # It is slow to load, and most imports never need it.

    # Long stretches of ASCII, as in code or JSON, would drown the evidence.
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 40, 0) if first else 0
    sample = b"".join(_BEYOND_ASCII.findall(data, start, start + 5 * _SAMPLE_BYTES))
    guesses: dict[str, Guess] = {}
    found = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=NAMES, compat_names=False, max_bytes=_SAMPLE_BYTES
    )
    for result in found:
        # chardet has one model for Big5, whose two forms differ in a few signs.
        detected = result["encoding"] or ""
        for encoding in ("cp950", detected) if detected == "big5hkscs" else (detected,):
            if encoding in NAMES:
                with suppress(UnicodeDecodeError):
                    text = data.decode(encoding)
                    guesses.setdefault(text, Guess(encoding, result["confidence"], text))
        if guesses and result["confidence"] >= _SURE:
            break
    return list(guesses.values())


def _utf8_share(data: bytes) -> float:
    """How much of what is beyond ASCII is valid UTF-8."""
    ascii_bytes = len(data.decode("ascii", "ignore"))
    return (len(data.decode("utf-8", "ignore").encode()) - ascii_bytes) / (len(data) - ascii_bytes)
