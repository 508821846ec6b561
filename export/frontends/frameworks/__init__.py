"""PyTorch and Keras. Each writes its own model as ONNX, and gives the outputs to hold it to."""
