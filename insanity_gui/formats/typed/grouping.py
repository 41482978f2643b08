"""Groups the colours of phrases into pieces. A phrase may be a piece, a part of one, or many."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence

from insanity_gui.formats.typed.listing import Listing
from insanity_gui.formats.typed.phrases import (
    PAIR_SIGNS,
    Phrase,
    by_line,
    separators,
)
from insanity_gui.formats.typed.scaffolding import Choice, is_paired, written_alike
from insanity_gui.formats.typed.words import Word, always_together, kind_of, letters_of
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.colour_names import standard_name
from insanity_gui.puzzle.errors import Doubt, SetError
from insanity_gui.puzzle.sets import MAX_PIECES, check_piece_count
from insanity_gui.puzzle.shapes import CUBE, PRISM_SIDES

_FEWEST_USES_OF_A_COLOUR = 2.5  # on average


def read_phrases(
    phrases: Sequence[Phrase], choice: Choice, faces: int
) -> tuple[Listing, Sequence[Phrase]]:
    """Return the pieces that some phrases make, and the phrases that were used."""
    listing = Listing(faces_named=False, numbered=choice.numbered)
    if choice.doubt:
        listing.doubts.append(choice.doubt)
    if not written_alike(phrases, choice.columns):
        return listing, ()
    rows = [[phrase[column] for column in choice.columns] for phrase in phrases]
    texts = [word.text for row in rows for word in row]
    width = len(choice.columns)
    length = Counter(len(letters_of(text)) for text in texts).most_common(1)[0][0]
    if width == 3 and all(map(_is_two_colours, texts)):  # RB GY BY
        listing.faces_named = True
        for row in rows:
            listing.add(row[0].line, [letter for word in row for letter in letters_of(word.text)])
    elif _are_strings(texts, width, length, faces):
        phrases = [r for r in phrases if len(letters_of(r[choice.columns[0]].text)) == length]
        for word in (phrase[column] for phrase in phrases for column in choice.columns):
            listing.add(word.line, letters_of(word.text))
    elif width < min(faces, 3):
        phrases = _without_count(phrases, width, faces)
        _add_faces_or_pairs(listing, phrases, choice, faces)
    else:
        listing.faces_named = _are_paired(phrases, choice.columns)
        listing.in_twos = all(_stand_in_twos(phrase, choice.columns) for phrase in phrases)
        for row in rows:
            listing.add(row[0].line, [word.text for word in row])
    return listing, phrases


def read_long_list(phrase: Phrase, faces: int) -> Listing:
    """Read strings such as RGBYRG, or the colours of all pieces with nothing between them."""
    listing = Listing(faces_named=False)
    lengths = {len(letters_of(word.text)) for word in phrase}
    if len(phrase) > MAX_PIECES * faces:
        check_piece_count(len(phrase))
    if lengths == {faces} and _are_strings([word.text for word in phrase], 1, faces, faces):
        for word in phrase:
            listing.add(word.line, letters_of(word.text))
    elif _may_be_one_long_list(phrase, faces):
        _add_in_turn(listing, phrase, faces, marked=False)
    return listing


def _may_be_one_long_list(phrase: Phrase, faces: int) -> bool:
    """Say whether a line is too long for one piece, and no name is split into its words."""
    is_long = max(map(len, by_line(phrase))) > max(faces + 2, PRISM_SIDES[-1])
    return is_long and not always_together(phrase)


def _is_two_colours(word: str) -> bool:
    """Say whether a word is two letters of an alphabet that has case, or two symbols."""
    letters = letters_of(word)
    return len(letters) == 2 and all(c.isupper() or c.islower() or not c.isalnum() for c in letters)


def _are_paired(phrases: Sequence[Phrase], columns: Sequence[int]) -> bool:
    paired = [is_paired(separators(phrase, columns)) for phrase in phrases]
    if len(set(paired)) > 1:
        line = phrases[paired.index(not paired[0])][columns[0]].line
        raise SetError.on_line(line, tr("write all cubes as opposite pairs, or none."))
    words = (phrase[column].text for phrase in phrases for column in columns)
    if paired[0] and not separators(phrases[0], columns)[0] and "word" in map(kind_of, words):
        raise SetError.on_line(
            phrases[0][0].line,
            tr("two words may be one name, or a pair. Write a pair as Red-Blue."),
        )
    return paired[0]


def _are_strings(texts: Sequence[str], width: int, length: int, faces: int) -> bool:
    """Say whether each word is a whole piece, such as RGBYRG, and not one colour.

    A phrase has `width` of these words, and most of them have `length` letters.
    """
    all_fit = faces > 3 and {len(letters_of(text)) for text in texts} == {faces}
    if width > 1 and (width == faces or not all_fit):
        return False
    if len(texts) > faces and len(set(texts)) <= len(texts) / _FEWEST_USES_OF_A_COLOUR:
        return False  # Colours come again and again, and pieces do not.
    letters = set("".join(text for text in texts if text.islower() and len(text) == length))
    are_words = len(letters) > len(texts) + 1 and not all(map(standard_name, letters))
    are_labels = all(re.fullmatch(r"[a-z]{3,}\d", text, re.IGNORECASE) for text in texts)  # side1
    return length in PRISM_SIDES and not are_words and not are_labels


def _without_count(phrases: Sequence[Phrase], width: int, faces: int) -> Sequence[Phrase]:
    """Drop a first phrase that is the number of pieces, where each other is one face."""
    pieces, spare = divmod(len(phrases), faces)
    is_count = width == 1 and spare == 1 and phrases[0][0].text == str(pieces)
    return phrases[1:] if is_count else phrases


def _add_faces_or_pairs(
    listing: Listing, phrases: Sequence[Phrase], choice: Choice, faces: int
) -> None:
    """Join short phrases into pieces, which end where labels change or lines are far apart."""
    width = len(choice.columns)
    steps = [after[0].line - before[0].line for before, after in itertools.pairwise(phrases)]
    closest = min(steps, default=0)
    breaks = [0, *(n for n, step in enumerate(steps, 1) if step > closest), len(phrases)]
    sizes = {start: end - start for start, end in itertools.pairwise(breaks)}
    labelled = choice.step or choice.cycle
    phrases_per_piece = labelled or (max(sizes.values()) if len(sizes) > 1 else 0)
    for start, size in sizes.items():
        if size < phrases_per_piece and not labelled:
            line = phrases[start][0].line
            raise SetError.on_line(line, tr("this piece has fewer colours than others."))
    if not choice.step and len(sizes) == 1 and 0 < choice.cycle**2 == len(phrases):
        listing.doubts.append(
            Doubt.on_line(
                phrases[0][0].line, tr("the labels may number the pieces, or the parts of each.")
            )
        )
    colours = [phrase[column] for phrase in phrases for column in choice.columns]
    size = phrases_per_piece * width or faces
    listing.numbered = bool(choice.step)
    listing.in_twos = width == 2 and size == len(CUBE.faces)
    listing.faces_named = listing.in_twos and all(_is_a_pair(p, choice.columns) for p in phrases)
    _add_in_turn(listing, colours, size, marked=bool(phrases_per_piece))


def _is_a_pair(phrase: Phrase, columns: Sequence[int]) -> bool:
    """Say whether two colours have a sign, brackets or a label that is for them alone."""
    has_brackets = re.search(r"[(\[{<]", phrase[0].gap.rpartition("\n")[2]) is not None
    return has_brackets or len(phrase) > 2 or separators(phrase, columns)[0] in PAIR_SIGNS


def _stand_in_twos(phrase: Phrase, columns: Sequence[int]) -> bool:
    """Say whether the spaces or words between six colours group them two by two."""
    between = [
        "".join(word.gap + word.text for word in phrase[first + 1 : last]) + phrase[last].gap
        for first, last in itertools.pairwise(columns)
    ]
    return len(between) == 5 and len(set(between[::2])) == 1 and between[0] not in between[1::2]


def _add_in_turn(listing: Listing, colours: Sequence[Word], faces: int, *, marked: bool) -> None:
    """Cut a list of colours into pieces. `marked` is whether the text shows where they end."""
    if len(colours) % faces:
        return
    for first in range(0, len(colours), faces):
        listing.add(colours[first].line, [word.text for word in colours[first : first + faces]])
    if not marked and len(listing.names - {"*"}) != len(listing.entries):
        listing.doubts.append(
            Doubt(
                tr(
                    "Nothing shows where one piece ends. Taking {faces} colours at a time gives "
                    "{pieces} in {colours}.",
                    faces=faces,
                    pieces=tr_plural("{n} piece", "{n} pieces", len(listing.entries)),
                    colours=tr_plural("{n} colour", "{n} colours", len(listing.names)),
                )
            )
        )
