"""Code that both the simulator and a real board run."""
