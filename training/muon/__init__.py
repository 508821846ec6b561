"""Water-Cherenkov stations: simulated traces, and the muon signal in them."""
