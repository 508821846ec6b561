"""The operations of a float graph. Each means what its `apply` computes, in float64."""
