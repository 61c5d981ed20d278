"""The command-line tools. docs/development.md describes their layout."""
