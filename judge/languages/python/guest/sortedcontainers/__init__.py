"""Sorted collections."""
