"""Shared by the tests. Loaded as a plugin, so that pytest explains a failed assert in here too."""
