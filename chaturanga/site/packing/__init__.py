"""Packs the Python for the browser. Apart from `archives` and `trimming`, these files run inside Pyodide."""
