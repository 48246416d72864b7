"""Playing a match, and starting one."""
