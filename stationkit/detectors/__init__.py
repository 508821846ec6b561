"""What each built-in detector gives the readout loop: its events, and their observers."""
