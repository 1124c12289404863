"""From a mask to a graph, and from a graph to refined contours."""
