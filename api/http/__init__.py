"""HTTP for agents: REST, its OpenAPI document, and what MCP shares with it."""
