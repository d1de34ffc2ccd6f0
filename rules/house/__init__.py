"""A campaign's own changes to the ruleset."""
