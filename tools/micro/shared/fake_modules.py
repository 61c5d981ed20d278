"""Replaces a module for all later imports, until the next reset."""

import os
import sys


def fake_module(name: str, real: object = None, **replaced: object) -> None:
    """Makes a module with the names of `real`, if that is given, and the `replaced` ones."""
    # `import *` needs a true module, and MicroPython makes one only by importing a folder.
    folder = os.getcwd() + "/"
    sys.path.insert(0, "")
    __import__(folder)
    sys.path.pop(0)
    module = sys.modules.pop(folder)
    module.__dict__.clear()
    if real:
        module.__dict__.update(real.__dict__, _real=real)
    module.__dict__.update(replaced)
    sys.modules[name] = module
    sys.modules["u" + name] = module  # its older name
