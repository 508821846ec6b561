"""What happens to a float graph on its way to an integer program."""
