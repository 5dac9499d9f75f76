"""Whether the optional extra `meaning` is there."""

from importlib.util import find_spec

_MODULES = ("onnxruntime", "sentencepiece", "onnx", "safetensors", "huggingface_hub")


def has_runtime() -> bool:
    return all(find_spec(module) for module in _MODULES)
