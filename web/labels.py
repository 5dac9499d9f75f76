"""The words for the model's values, and for refusals."""

from ..ledger.errors import Refusal
from .language import gettext, translatable

LABELS = {
    "scope": {
        "project": translatable("Project memory"),
        "global": translatable("Global"),
        "private": translatable("Private note"),
    },
    "kind": {
        "note": translatable("Note"),
        "preference": translatable("Preference"),
        "fact": translatable("Background"),
        "decision": translatable("Decision"),
        "progress": translatable("Progress"),
        "todo": translatable("To-do"),
    },
    "field": {
        "title": translatable("Title"),
        "body": translatable("Text"),
        "scope": translatable("Scope"),
        "project_key": translatable("Project key"),
        "memory_key": translatable("Memory key"),
        "kind": translatable("Kind"),
        "agent_access": translatable("Agent access"),
        "name": translatable("Name"),
    },
    "source": {
        "web": translatable("Web"),
        "connection": translatable("Agent"),
        "import": translatable("Import"),
        "cli": translatable("Command line"),
    },
    "role": {
        "member": translatable("Member"),
        "auditor": translatable("Auditor"),
        "operator": translatable("Operator"),
    },
    "tier": {
        "basic": translatable("Basic"),
        "advanced": translatable("Advanced"),
        "flagship": translatable("Flagship"),
    },
    "mode": {"read": translatable("Read only"), "write": translatable("Read and write (can auto-save)")},
    "global_access": {
        "none": translatable("No global memories"),
        "read": translatable("Reads global memories"),
        "write": translatable("Reads and revises global memories"),
    },
    "status": {
        "active": translatable("Active"),
        "revoked": translatable("Revoked"),
        "expired": translatable("Expired"),
    },
    "topic": {
        "memory.created": translatable("Created"),
        "memory.revised": translatable("Revised"),
        "memory.appended": translatable("Appended"),
        "memory.access_changed": translatable("Agent access changed"),
        "memory.note_edited": translatable("Note edited"),
        "memory.restored": translatable("Restored"),
        "memory.reverted": translatable("Agent's changes undone"),
        "memory.moved": translatable("Moved"),
        "memory.converted": translatable("Converted from a private note"),
        "memory.archived": translatable("Put in the archive"),
        "memory.unarchived": translatable("Unarchived"),
        "memory.erased": translatable("Erased"),
        "connection.created": translatable("Connection created"),
        "connection.revoked": translatable("Connection revoked"),
        "account.created": translatable("Account created"),
        "account.role_changed": translatable("Role changed"),
        "account.membership_changed": translatable("Membership changed"),
        "account.disabled": translatable("Account disabled"),
        "account.enabled": translatable("Account enabled"),
        "account.password_changed": translatable("Password changed"),
        "account.password_reset": translatable("Password reset"),
    },
}


def label(value: str, group: str) -> str:
    return gettext(LABELS[group].get(value, value))


def options(group: str) -> list[tuple[str, str]]:
    return [(value, gettext(words)) for value, words in LABELS[group].items()]


def explain(refusal: Refusal) -> str:
    values = dict(refusal.values)
    if "name" in values:
        values["name"] = label(str(values["name"]), "field").lower()
    template = gettext(refusal.template)
    return template % values if values else template
