"""The use cases that change the ledger, one file each."""
