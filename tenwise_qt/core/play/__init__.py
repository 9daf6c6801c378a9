"""Games in play, and the model that starts and keeps them."""
