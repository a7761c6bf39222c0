"""What runs whatever is on the screen: keys, sound, power and saving."""
