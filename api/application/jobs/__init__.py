"""What a server does besides answering requests. `schedule.py` lists it."""
