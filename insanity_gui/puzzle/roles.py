"""The roles that a cube's pair of opposite faces can take."""

FRONT_BACK, LEFT_RIGHT, HIDDEN = ROLES = range(3)
DIRECTIONS = (FRONT_BACK, LEFT_RIGHT)
