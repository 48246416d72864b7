"""The root state, the routes and the menu. It hands each message to its feature."""
