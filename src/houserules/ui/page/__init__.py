"""The phones' pages: the HTML that each device is shown, and what its taps do. It knows nothing of HTTP."""
