"""Who may see and who may write: the one place that decides it for agents."""

from dataclasses import dataclass

from ..errors import Forbidden, Invalid
from .content import check_choice, check_key
from .memory_state import MemoryState

MODES = ("read", "write")
GLOBAL_ACCESS = ("none", "read", "write")


@dataclass(frozen=True)
class ReadAccess:
    """The scopes that a connection can read."""

    project_key: str | None
    includes_global: bool

    @property
    def places(self) -> list[str | None]:
        """The keys of its projects, and None for the global scope."""
        return [*([self.project_key] if self.project_key else []), *([None] if self.includes_global else [])]

    def shows(self, memory: MemoryState) -> bool:
        in_project = memory.scope == "project" and memory.project_key == self.project_key
        in_global = memory.scope == "global" and self.includes_global
        return (in_project or in_global) and memory.agent_access and not memory.archived

    def condition(self) -> tuple[str, list[object]]:
        """`shows`, for a view's rows."""
        sql = "agent_access AND NOT archived AND ((scope = 'project' AND project_key = ?) OR (scope = 'global' AND ?))"
        return sql, [self.project_key or "", self.includes_global]


@dataclass(frozen=True)
class Grant:
    project_key: str | None
    mode: str
    global_access: str

    @property
    def read_access(self) -> ReadAccess:
        return ReadAccess(self.project_key, self.global_access != "none")

    @property
    def writable_scopes(self) -> list[str]:
        """Where a save is allowed. Mode `write` alone allows none: it takes a project, or global access `write`."""
        granted = {"project": self.project_key is not None, "global": self.global_access == "write"}
        return [scope for scope, is_granted in granted.items() if is_granted and self.mode == "write"]

    @property
    def effective_mode(self) -> str:
        """The mode to tell people: `write` only if some save is allowed."""
        return "write" if self.writable_scopes else "read"

    def check(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_choice("global_access", self.global_access, GLOBAL_ACCESS)
        if self.project_key is not None:
            check_key("project_key", self.project_key)
        elif self.global_access == "none":
            raise Invalid("A connection needs a project, or access to global memories.", field="project_key")
        if self.global_access == "write" and self.mode != "write":
            raise Invalid("Only a read-write connection can revise global memories.", field="global_access")

    def project_for(self, scope: str) -> str | None:
        return self.project_key if scope == "project" else None

    def require_read(self, scope: str) -> None:
        if scope == "project" and self.project_key is None:
            raise Forbidden('This connection has no project. Use scope "global".')
        if scope == "global" and self.global_access == "none":
            raise Forbidden('This connection has no access to global memories. Use scope "project".')

    def require_writer(self) -> None:
        if not self.writable_scopes:
            raise Forbidden("This connection is read-only. Tell the user that nothing was saved; do not retry.")

    def require_write(self, scope: str) -> None:
        self.require_writer()
        self.require_read(scope)
        if scope == "global" and self.global_access != "write":
            raise Forbidden("This connection may read global memories, not write them. Tell the user; do not retry.")
