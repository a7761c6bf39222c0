"""Playing on the desktop: the window, headless play, and the file that stands for save memory."""
