"""All that differs from system to system: the window, input devices, threads and memory."""
