"""Game controllers, called pads here. Only `switch` is loaded until they are switched on."""
