"""Searches: hiders against seekers."""
