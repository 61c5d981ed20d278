"""Host tools: the simulated board, the page, flashing, marking and benchmarks."""
