"""What runs beside a client. It imports only the standard library, so that it starts at once."""
