"""Steps for any declared genre. Their names and sentences come from the primitives behind each event."""
