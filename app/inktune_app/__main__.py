"""`python -m inktune_app`, for where the `inktune` command is not on the path."""

import sys

from inktune_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
