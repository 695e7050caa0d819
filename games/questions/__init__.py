"""A question as it is shown: its words and its drawings. The templates are in `templates/games/questions/`."""

# Static paths, for a kit whose table asks questions.
STYLES = ("games/cards.css", "games/capture-board.css", "games/questions.css")
SCRIPTS = ("games/questions.js",)
