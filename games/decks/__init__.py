"""The pages and services around decks: choosing, building, saving and printing them."""
