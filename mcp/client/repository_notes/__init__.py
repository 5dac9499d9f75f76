"""`memoledger import --repo`: what the clients know of one repository."""
