"""From the float graph to the cheapest integer program that is faithful to it."""
