"""After `pip install -e`, this makes the checkout's tools/ the package that a wheel would hold."""

from pathlib import Path

__path__ = [str(Path(__file__).resolve().parents[2])]
