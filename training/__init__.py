"""Detector simulators, model recipes, metrics and the two studies."""
