"""Turns a model's published files into the folder that inference reads."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from . import catalogue
from .catalogue import Source
from .graph import build_graph
from .manifest import CONVERSION, GRAPH, TOKENIZER, WORDS, Manifest

_ROWS_AT_ONCE = 4096


def convert(source: Source, files: Mapping[str, Path], target: Path) -> None:
    config = json.loads(files[catalogue.CONFIG].read_bytes())
    target.mkdir(parents=True)
    with safe_open(files[catalogue.WEIGHTS], "numpy") as tensors:
        stored_names = {name.removeprefix("roberta."): name for name in tensors.offset_keys()}

        def weights(name: str) -> NDArray[np.float32]:
            return np.asarray(tensors.get_tensor(stored_names[name]), np.float32)

        (target / GRAPH).write_bytes(build_graph(source.role, config, weights).SerializeToString())
        _write_words(tensors.get_slice(stored_names["embeddings.word_embeddings.weight"]), target / WORDS)
    shutil.copyfile(files[catalogue.TOKENIZER], target / TOKENIZER)
    Manifest.describe(target, identity_of(source), config["hidden_size"]).write(target)


def identity_of(source: Source) -> str:
    digest = hashlib.sha256("".join(file.sha256 for file in source.files).encode()).hexdigest()
    return f"{source.repository}@{digest[:12]}.{CONVERSION}"


def _write_words(table: Any, path: Path) -> None:
    rows = table.get_shape()[0]
    with path.open("wb") as file:
        for start in range(0, rows, _ROWS_AT_ONCE):
            file.write(table[start : min(start + _ROWS_AT_ONCE, rows)].astype("<f2").tobytes())
