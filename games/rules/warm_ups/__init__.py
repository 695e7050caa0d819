"""Three short games that lead up to FRAX: Divide the Dollar, FRAX War and Match."""
