"""How the bridge fails. The command line shows these like any refusal."""


class BridgeError(Exception):
    """The server, its files or a repository cannot be used. The message names the remedy."""


class ReplyLost(BridgeError):
    """The request was sent, so it may have been carried out."""
