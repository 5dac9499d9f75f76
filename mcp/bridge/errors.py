"""How the bridge fails."""


class BridgeError(Exception):
    """Memory cannot be reached. The message is for the user or the model, and names the remedy."""


class ReplyLost(BridgeError):
    """The request was sent, so it may have been carried out."""
