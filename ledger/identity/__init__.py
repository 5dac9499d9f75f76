"""Who is calling: passwords, logins, one-time links, connection keys, OAuth's clients and tokens, and throttling."""
