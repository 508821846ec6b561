"""The compiler: front ends, float graph, quantiser, integer program, emitters."""
