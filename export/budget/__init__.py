"""Fitting a model to a budget of flash, RAM and instructions."""
