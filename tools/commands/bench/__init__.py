"""Measures timing and garbage on the simulated boards, against their goals."""
