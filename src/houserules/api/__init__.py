"""The Python API. The package's top level exports its public part; the rest serves the layers above."""
