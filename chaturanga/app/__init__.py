"""`update(app, message) -> (app, effects)` and the view: all that the page does, with no browser in it."""
