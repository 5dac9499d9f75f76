"""The five agent operations, their schemas, and the REST blueprint."""
