"""Sets as people type and paste them."""
