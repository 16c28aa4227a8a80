"""What the pages of GDA Explorer share. Internal: programs should use `gda`."""
