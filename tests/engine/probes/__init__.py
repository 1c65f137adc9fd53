"""Small techniques that each show one feature of .omwfx, for comparing the harness with the engine."""
