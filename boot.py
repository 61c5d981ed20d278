# Runs before USB starts, so it stays empty: a fault here would leave no way in.
