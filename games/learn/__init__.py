"""What a child needs before the main games: the refresher, the rules, and a guided first round."""
