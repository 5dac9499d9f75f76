"""OAuth 2.1 for clients that cannot be given a key. Authlib speaks the protocol, and the ledger keeps the state."""
