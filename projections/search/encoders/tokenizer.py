"""Text to the ids of XLM-RoBERTa's vocabulary, which both models use."""

from pathlib import Path

START, END, _UNKNOWN = 0, 2, 3


class Tokenizer:
    def __init__(self, path: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._pieces = SentencePieceProcessor(model_proto=path.read_bytes())

    def encode(self, text: str) -> list[int]:
        """Without the start and end marks. The models' ids are SentencePiece's plus one, except for the unknown."""
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text.encode(errors="replace"))]
