"""Targets, station firmware, emulator, serial protocol and readout loop."""
