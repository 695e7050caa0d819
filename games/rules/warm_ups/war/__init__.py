"""FRAX War: each turns over a card, both say which is larger, and the larger takes both."""
