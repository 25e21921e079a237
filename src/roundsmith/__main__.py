"""`python -m roundsmith`."""

from roundsmith.cli import main

if __name__ == "__main__":
    main(prog_name="roundsmith")
