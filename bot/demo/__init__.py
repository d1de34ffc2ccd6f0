"""The sample campaign, played through the real bot with no Discord."""
