from insanity_gui.puzzle.notes import Mark

ROLE_NAMES = ("front-back", "left-right", "hidden")
MARK_NAMES = {Mark.of(role): name for role, name in enumerate(ROLE_NAMES)} | {Mark.SHOWN: "shown"}
DIRECTIONS = {role: name.capitalize() for role, name in enumerate(ROLE_NAMES[:2])}
