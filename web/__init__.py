"""The app factory and the pages."""
