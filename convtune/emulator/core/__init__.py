"""The emulated machine: its values, memories and checks, and the parser and decoder that instructions build on."""
