"""Serving the phones' pages over HTTP. It knows nothing of games."""
