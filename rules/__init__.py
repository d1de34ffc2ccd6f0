"""The games, as pure functions: values and dice in, frozen results out."""
