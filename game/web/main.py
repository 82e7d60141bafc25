"""The script that PyScript runs."""

from game.web import app

app.start()
