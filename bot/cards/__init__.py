"""What is said: results in, plain card data out. Whatever a person typed goes through `text.plain`."""
