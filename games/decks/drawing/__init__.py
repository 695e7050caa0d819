"""Cards, bars and number lines as SVG text. Each gets a description, for those who cannot see it."""
