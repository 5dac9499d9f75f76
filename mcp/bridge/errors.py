"""How the bridge fails."""


class BridgeError(Exception):
    """Memory cannot be reached. The message is for the user or the model, and names the remedy."""
