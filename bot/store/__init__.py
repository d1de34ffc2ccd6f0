"""Storage: the models, the engines and the unit of work."""
