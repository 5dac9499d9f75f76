"""Which paths of a folder or zip are passed over. Dot-folders are, except where clients keep rules and memory."""

RULE_FILES = (".cursorrules", ".windsurfrules", ".clinerules")
"""These hold Markdown, though their names do not say so."""
CLIENT_FOLDERS = (
    ".agents",
    ".amazonq",
    ".claude",
    ".clinerules",
    ".codex",
    ".continue",
    ".copilot",
    ".cursor",
    ".gemini",
    ".github",
    ".junie",
    ".kilocode",
    ".kiro",
    ".memory-bank",
    ".roo",
    ".serena",
    ".trae",
    ".windsurf",
)
IGNORED_FOLDERS = ("__MACOSX", "node_modules")
_COPIES = ("worktrees", "plugins", "extensions")
"""Inside a client's folder, these hold checkouts and other people's packages."""
_LOGSEQ_BACKUPS = ("bak", "version-files")
_IN_GITHUB = ("copilot-instructions.md", "instructions", "prompts", "agents", "memory-bank", "AGENTS.md", "CLAUDE.md")


def looks_hidden(part: str) -> bool:
    return part.startswith(".") or part in IGNORED_FOLDERS


def is_hidden(path: str) -> bool:
    parts = path.split("/")
    return any(map(_is_hidden_in, ["", *parts], parts))


def is_in_client_folder(path: str) -> bool:
    """Only Markdown is read there: the JSON beside it is settings, keys and transcripts."""
    return any(part in CLIENT_FOLDERS for part in path.split("/")[:-1])


def _is_hidden_in(parent: str, part: str) -> bool:
    if parent == ".github":
        return part not in _IN_GITHUB
    if parent == "logseq" and part in _LOGSEQ_BACKUPS:
        return True
    if parent in CLIENT_FOLDERS and part in _COPIES:
        return True
    return looks_hidden(part) and part not in CLIENT_FOLDERS + RULE_FILES
