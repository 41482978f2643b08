from insanity_gui import Shape
from insanity_gui.design.draft import Draft
from insanity_gui.puzzle.sets import BLANK
from tests.samples import CLASSIC


def test_locks_follow_their_pieces_through_edits():
    draft = Draft(CLASSIC).with_lock(2)
    for edited in (
        draft.added(0),
        draft.added(2, copy=True),
        draft.deleted(0),
        draft.moved(2, 0),
        draft.resized(2),
        draft.resized(6),
    ):
        assert [edited.puzzle.pieces[piece] for piece in edited.locked] == [CLASSIC.pieces[2]]
    assert (len(draft.resized(2).puzzle), draft.resized(6).puzzle.count_of(BLANK)) == (2, 12)


def test_mirroring_and_reshaping():
    assert "".join(Draft(CLASSIC).mirrored(0).puzzle.colours[0]) == "RBYGBY"
    prism = Draft(CLASSIC).reshaped(Shape.named("prism5"))
    assert prism.puzzle.colours[0] == ("R", "Y", "B", "G", "")
    assert prism.mirrored(0).puzzle.colours[0] == ("R", "", "G", "B", "Y")
    assert Draft(CLASSIC).without_colour(0).puzzle.colours[0] == ("", "B", "G", "Y", "B", "Y")
