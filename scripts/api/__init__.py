"""Reads the public headers, and writes what must keep in step with them."""
