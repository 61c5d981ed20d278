"""The brief. Each row has its words, and beside them the rules that it is held to."""
