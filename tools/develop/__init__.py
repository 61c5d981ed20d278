"""The commands for working on a checkout: test, soak and lint."""
