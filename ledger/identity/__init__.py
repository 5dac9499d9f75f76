"""Who is calling: passwords, logins, one-time links, connection keys and throttling."""
