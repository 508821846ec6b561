"""The compiler: importers, float graph, quantiser, integer program, emitters."""
