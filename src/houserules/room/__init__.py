"""The room under every front end: its seats and devices, the lobby, one game after another, and the clock.

It touches no disk, thread or socket. It is given a `Store` for files, and a `Runner` for slow work and for time.
"""
