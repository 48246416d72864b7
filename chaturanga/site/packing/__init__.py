"""Packs the Python for the browser. Apart from `archives`, these files run inside Pyodide."""
