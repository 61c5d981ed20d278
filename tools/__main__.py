"""`python -m tools COMMAND`: sets up a private environment, then runs the command in it.

`python tools COMMAND` does the same, and never looks for a module in the student's folder.
"""

import os
import sys

# A student's random.py or string.py, beside main.py, must not be taken for Python's own.
TOOLS = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(TOOLS)
sys.path[:] = [path for path in sys.path if os.path.abspath(path) not in (ROOT, TOOLS)]
sys.path.append(ROOT)  # only for as long as it takes to find this package
__import__("tools")
sys.path.pop()


def start() -> int:
    from tools.environment.bootstrap import in_environment, run_in_environment

    if not in_environment():
        return run_in_environment(sys.argv[1:])
    from tools.cli import main

    return main()


def start_or_explain() -> int:
    from tools.common.errors import with_error_messages
    from tools.environment.too_old import refuse_an_old_python

    refuse_an_old_python()
    return with_error_messages(start)


sys.exit(start_or_explain())
