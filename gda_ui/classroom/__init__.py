"""Present, Share and Export, which every page has."""
