"""The models behind search by meaning. Importing this needs none of the optional extra `meaning`."""

from .inference import Embedder, Reranker
from .loader import Models

__all__ = ["Embedder", "Models", "Reranker"]
