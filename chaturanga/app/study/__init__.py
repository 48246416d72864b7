"""Opening a record, and stepping through it."""
