"""What runs on a client's machine. This file imports nothing, so that the bridge starts quickly."""
