"""Real MCP clients, the conformance suite and schemathesis, against a real server."""
