"""Spying."""
