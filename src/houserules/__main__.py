"""`python -m houserules`."""

from houserules.cli import main

if __name__ == "__main__":
    main()
