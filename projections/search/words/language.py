"""What search knows about languages: where words end, word forms, and words that only frame a question."""

import re
import threading
import unicodedata
from codecs import utf_16_le_decode, utf_16_le_encode
from functools import cache

import numpy as np
import Stemmer
from numpy.typing import NDArray

from .unspaced import UNSPACED_RUN, with_ngrams

LANGUAGE_VERSION = f"2/stemmer-{Stemmer.version()}"

CJK_RANGES = (
    (0x3005, 0x3007),
    (0x3041, 0x30FA),
    (0x30FC, 0x30FF),
    (0x3400, 0x4DBF),
    (0x4E00, 0x9FFF),
    (0xAC00, 0xD7A3),
)
_CJK = "".join(f"{chr(first)}-{chr(last)}" for first, last in CJK_RANGES)
CJK_RUN = re.compile(f"[{_CJK}]+")
WORD = re.compile(rf"[^\W_{_CJK}]+")
_BASIC_PLANE_WORD = re.compile(rf"[^\W_{_CJK}\U00010000-\U0010ffff]+")
_BRAHMIC_RANGES = ((0x0900, 0x109F), (0x1700, 0x17FF), (0x1900, 0x1AAF), (0x1B00, 0x1C4F), (0xA800, 0xABFF))
_MARKS = "".join(
    chr(code)
    for first, last in _BRAHMIC_RANGES
    for code in range(first, last + 1)
    if unicodedata.category(chr(code)).startswith("M")
)
MARK = re.compile(f"[{_MARKS}]")
"""A mark that spells a word as a letter does: the vowel signs, tones and the like of South and Southeast Asia."""
_UTF16_UNIT = np.dtype("<u2")
SHORT_TEXT = 60
"""Below this many characters, calling numpy costs more than it saves."""

_STOP_WORDS = """
a about after all also am an and any are as at be because been before being both but by can could d did do does
doing during each for from had has have having he her here hers herself him himself his how i if in into is it its
itself just ll m me might more most much must my myself no nor not of off on once only or other our ours out over re
s shall she should so some such t than that the their theirs them themselves then there these they this those
through to too under until up us ve very was we were what when where which while who whom whose why will with would
you your yours yourself
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
CHINESE_QUESTION_WORDS = re.compile(
    "为什么|什么时候|什么样|什么|怎么样|怎么|怎样|如何|哪一?[些个里儿位种]?|多少|是不是|有没有|是否|请问|[谁吗呢吧啥]"
)
CHINESE_PARTICLES = frozenset("的了是在有和与及或也都就还我你他她它们这那个")

# Forms that a suffix stemmer cannot reach. Those that are common words in their own right are left out.
_IRREGULAR = """
arise arose arisen, awake awoke awoken, become became, begin began begun, bend bent, bite bitten, bleed bled,
blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, catch caught,
child children, choose chose chosen, come came, creep crept, deal dealt, dig dug, draw drew drawn, dream dreamt,
drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
find found, flee fled, fly flew flown, foot feet, forbid forbade forbidden, forget forgot forgotten,
forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go went gone goes, grow grew grown,
half halves, hang hung, hear heard, hide hid hidden, hold held, index indices, keep kept, knife knives,
know knew known, lay laid, lead led, learn learnt, lend lent, lose lost, make made, man men, mean meant, meet met,
mouse mice, overcome overcame, pay paid, person people, rebuild rebuilt, rewrite rewrote rewritten,
ride rode ridden, ring rang rung, rise risen, run ran, say said, see saw seen, seek sought, sell sold, send sent,
shake shook shaken, shelf shelves, shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk,
sit sat, sleep slept, slide slid, speak spoke spoken, spend spent, spin spun, stand stood, steal stole stolen,
stick stuck, strike struck, swear swore sworn, sweep swept, swim swam swum, take took taken, teach taught,
tear tore torn, tell told, think thought, throw threw thrown, tooth teeth, understand understood, undo undid undone,
wake woke woken, wear wore worn, wife wives, win won, withdraw withdrew withdrawn, woman women, write wrote written
"""
_BASE_FORMS = {form: base for base, *forms in map(str.split, _IRREGULAR.split(",")) for form in forms}
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMING = threading.Lock()


def words_of(text: str) -> list[str]:
    """Return the words of a text, with n-grams standing in for those of scripts without spaces."""
    runs = runs_of(text)
    if text.isascii() or (letters := "".join(runs)).isascii() or not UNSPACED_RUN.search(letters):
        return runs
    return [word for run in runs for word in with_ngrams(run)]


def runs_of(text: str) -> list[str]:
    """Return the runs of letters, marks and digits, leaving out CJK and whatever is beyond Unicode's basic plane."""
    if len(text) < SHORT_TEXT and (text.isascii() or not MARK.search(text)):
        return _BASIC_PLANE_WORD.findall(text)
    # Blanking all else by table and splitting is several times as fast as the pattern.
    units = np.frombuffer(utf_16_le_encode(text)[0], _UTF16_UNIT)
    return utf_16_le_decode(_blanking_table().take(units).data)[0].split()


@cache
def _blanking_table() -> NDArray[np.uint16]:
    """Return a table that maps each UTF-16 unit to itself if it can be part of a word, and otherwise to a space."""
    space = ord(" ")
    table = np.array([code if chr(code).isalnum() else space for code in range(0x10000)], _UTF16_UNIT)
    for first, last in CJK_RANGES:
        table[first : last + 1] = space
    for code in map(ord, _MARKS):
        table[code] = code
    return table


def stem(word: str) -> str:
    """Return what all forms of an English word share."""
    with _STEMMING:  # A stemmer is not thread-safe.
        stemmed: str = _STEMMER.stemWord(_BASE_FORMS.get(word, word))
    return stemmed


def stem_all(words: list[str]) -> list[str]:
    """Return `stem` of each word, faster than singly."""
    with _STEMMING:
        stemmed: list[str] = _STEMMER.stemWords(list(map(_BASE_FORMS.get, words, words)))
    return stemmed
