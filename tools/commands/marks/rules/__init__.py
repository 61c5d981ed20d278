"""The brief: one function for each clause, whose docstring is the clause."""
