"""`memoledger connect`."""
