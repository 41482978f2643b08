"""Warns of pictures that have too few pixels for the size at which they are printed."""

from insanity_gui.language import tr
from insanity_gui.ui.kit.face_images import full_image_of
from insanity_gui.ui.kit.stickers import image_box
from insanity_gui.ui.sheets.print_jobs import Kind, Order
from insanity_gui.wording.words import colour_name, listed

_FEWEST_DOTS_TO_AN_INCH = 200  # With fewer, a picture held in the hand looks soft.


def softness_warning(order: Order) -> str:
    if order.kind not in (Kind.NETS, Kind.STICKERS, Kind.SOLIDS):
        return ""
    puzzle, names = order.entries[0].puzzle, []
    for colour in puzzle.in_order(puzzle.face_counts):
        look = puzzle.palette[colour]
        if look.picture and (image := full_image_of(look)) is not None:
            inches = image_box(image, fills=look.fills).width() / 100 * order.height / 25.4
            if image.width() / inches < _FEWEST_DOTS_TO_AN_INCH:
                names.append(colour_name(puzzle, colour))
    if not names:
        return ""
    return tr("At this size, these pictures will look soft: {colours}.", colours=listed(names))
