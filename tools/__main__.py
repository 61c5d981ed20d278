"""`python -m tools COMMAND`: sets up a private environment, then runs the command in it."""

import sys

from .environment.bootstrap import in_environment, run_in_environment

if not in_environment():
    sys.exit(run_in_environment(sys.argv[1:]))

from .cli import main

sys.exit(main())
