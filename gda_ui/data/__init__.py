"""Where the data to fit come from."""
