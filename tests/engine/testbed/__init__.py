"""A tiny free-standing OpenMW game, and the means to run the real engine on it without a display."""
