"""The parts that several screens are drawn from."""
