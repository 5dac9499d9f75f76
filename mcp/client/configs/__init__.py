"""Finding the clients on this machine, and editing their configuration. It holds no server code."""
