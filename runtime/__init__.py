"""The integer program, its file, its NumPy reference and its C kernels."""
