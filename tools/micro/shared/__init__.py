"""What the simulator and the code sent to a real board both use."""
