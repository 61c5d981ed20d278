"""The page and the marks report: their builders and their files."""
