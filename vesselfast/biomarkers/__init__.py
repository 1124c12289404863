"""From a graph to tables. `columns` imports nothing heavy."""
