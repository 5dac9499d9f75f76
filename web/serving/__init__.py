"""Running as a server: gunicorn, deadlines, metrics and health."""
