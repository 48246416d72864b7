"""Learns the weights of `chaturanga/ai/learned/` by self-play, in C. `tools/train.py` runs it."""
