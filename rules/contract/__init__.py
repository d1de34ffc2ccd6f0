"""Assassination contracts."""
