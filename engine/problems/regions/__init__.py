"""Regions: cells that hang together, found by flood fill."""
