"""Thai, Lao, Myanmar and Khmer, which put no spaces between words. Overlapping n-grams stand in for the words."""

import re
import unicodedata

# Digits and punctuation are left out, so that a number is a word of its own.
_LETTERS = "\u0e01-\u0e4e\u0e81-\u0ece\u0edc-\u0edf\u1000-\u103f\u1050-\u108f\u1780-\u17d3"
UNSPACED_RUN = re.compile(f"([{_LETTERS}]+)")

_LEADING = "[\u0e40-\u0e44\u0ec0-\u0ec4]"
"""Vowels that are written before their consonant."""
_STACKING = "[\u1039\u17d2]"
"""Signs that put the next consonant under the last one."""
_TRAILING = "[\u0e30-\u0e3a\u0e45\u0e47-\u0e4e\u0eb0-\u0ebd\u0ec8-\u0ece\u102b-\u103e\u17b4-\u17d3]|.\u1037?\u103a"
"""Vowels and tones that follow their consonant, and the consonant that closes a Myanmar syllable."""
_CLUSTER = re.compile(f"{_LEADING}?.(?:{_STACKING}.|{_TRAILING})*")
"""Letters within which no word can end."""
_SHORTEST_NGRAM = 3

_FRAMING_WORDS = """
อะไร ที่ไหน เมื่อไหร่ เมื่อไร อย่างไร ยังไง ทำไม เท่าไหร่ เท่าไร หรือเปล่า หรือไม่ ไหม ไหน ใคร กี่ บ้าง ครับ ค่ะ คะ
ที่ ของ คือ เป็น อยู่ และ หรือ ได้ ให้ กับ ไม่ จะ ว่า นี้ นั้น การ ความ เรา ฉัน คุณ มี ใน แล้ว ต้อง
ແມ່ນຫຍັງ ຫຍັງ ແນວໃດ ເທົ່າໃດ ເມື່ອໃດ ໃດ ໃສ ໃຜ ບໍ່ ແມ່ນ ຂອງ ທີ່ ຢູ່ ເປັນ ແລະ ໄດ້ ໃຫ້ ກັບ ຈະ ນີ້ ການ ຄວາມ ພວກເຮົາ ເຮົາ ຂ້ອຍ ມີ ໃນ
អ្វី ឯណា នរណា ពេលណា ប៉ុន្មាន ដូចម្តេច ហេតុអ្វី តើ ណា ទេ គឺ ជា របស់ នៅ និង ដែល នេះ បាន មាន ការ យើង ខ្ញុំ
ဘယ်လောက် ဘယ်လို ဘယ်သူ ဘယ် ဘာ လဲ လား သလဲ သလား သည် တယ် ပါ ကို မှာ တွင် ရဲ့ နှင့် ဖြစ် ရှိ ကျွန်တော် ကျွန်မ
"""
_LONGEST_FIRST = sorted(unicodedata.normalize("NFKD", _FRAMING_WORDS).split(), key=len, reverse=True)
_FRAMING = re.compile(f"(?<!{_LEADING}|{_STACKING})(?:{'|'.join(_LONGEST_FIRST)})(?!{_TRAILING})")


def with_ngrams(run: str) -> list[str]:
    """Return the words of a run of letters, in which other scripts may be mixed with these."""
    pieces = filter(None, UNSPACED_RUN.split(run))
    return [word for piece in pieces for word in (_ngrams(piece) if UNSPACED_RUN.match(piece) else [piece])]


def _ngrams(run: str) -> list[str]:
    """Return, from the start of each cluster, the fewest whole clusters that are long enough."""
    clusters = _CLUSTER.findall(run)
    ngrams = []
    for start in range(len(clusters)):
        ngram = ""
        for cluster in clusters[start : start + _SHORTEST_NGRAM]:
            ngram += cluster
            if len(ngram) >= _SHORTEST_NGRAM:
                ngrams.append(ngram)
                break
    return ngrams


def without_framing(query: str) -> str:
    """Return a folded query without the question words and particles of these languages."""
    return _FRAMING.sub(" ", query) if UNSPACED_RUN.search(query) else query
