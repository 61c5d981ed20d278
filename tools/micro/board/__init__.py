"""Code that is sent to a real board over USB and run from its memory. None is stored there."""
