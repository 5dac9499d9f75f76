"""Code that every app would compile anew, kept for the whole run. Compiling took longer than most tests."""

from jinja2 import BytecodeCache
from werkzeug.routing import Rule


class _Templates(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


TEMPLATES = _Templates()
_builders = {}


class SharedRule(Rule):
    """Werkzeug compiles two URL builders for each route. They take the rule as an argument, so apps can share them."""

    def _compile_builder(self, append_unknown=True):
        key = (self.rule, self.subdomain, self.host, repr(self.defaults), append_unknown)
        if key not in _builders:
            _builders[key] = super()._compile_builder(append_unknown)
        return _builders[key]
