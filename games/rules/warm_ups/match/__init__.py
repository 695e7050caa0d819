"""Match: pair the cards that have the same value, in different representations or forms."""
