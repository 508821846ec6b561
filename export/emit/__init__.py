"""The integer program as C, as ONNX and as tables."""
