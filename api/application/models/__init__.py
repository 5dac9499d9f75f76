"""Installing the models for search by meaning."""
