"""Each command has a file or a folder here. No command imports another."""
