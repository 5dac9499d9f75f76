"""Running as a server: gunicorn, deadlines, logs, metrics, health and background scrubbing."""
