"""What the browser keeps, and “Your games”."""
