"""The user's files, the bundled resources, and what is kept between runs."""
