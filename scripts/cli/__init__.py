"""The `memoledger` command."""
