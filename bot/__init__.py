"""Stoolpigeon, the Discord bot."""
