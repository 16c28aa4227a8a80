"""The dialog that opens a visitor's own table."""
