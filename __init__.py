"""memoledger: one memory that all of a person's AI agents share."""
