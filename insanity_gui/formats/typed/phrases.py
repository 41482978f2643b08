"""Ways to cut free text into phrases: stretches of words that are written alike."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.listing import counts_up
from insanity_gui.formats.typed.words import Word, is_sentence, kind_of
from insanity_gui.puzzle.shapes import CUBE

Phrase = list[Word]
Span = tuple[int, int]

PAIR_SIGNS = {"-", "--", "/", ":", "–", "—", "↔", "<->", "→", "->"}
_PALETTE_WORD = lazy_pattern("colou?rs|palette")
_DEEPEST_BRACKETS = 5
_LONGEST_CALL = 8  # characters of a function's name that are compared
_MOST_GROUPS = 5
_MOST_TRIMMED = 5  # phrases at the two ends that may be titles or remarks
_FIRST_PHRASE_DISCOUNT = 0.9
_MOST_WORDS_SCORED = 12
_MOST_BRACKETS = 100_000
_LONGEST_RECORD = 60  # words


def by_line(words: Sequence[Word]) -> list[Phrase]:
    return [list(group) for _, group in itertools.groupby(words, lambda word: word.line)]


def as_written(phrase: Phrase) -> str:
    return phrase[0].text + "".join(word.gap + word.text for word in phrase[1:])


def ways_to_cut(text: str, words: Sequence[Word]) -> Iterator[list[Phrase]]:
    """Cut by line, by brackets, into runs of pairs, and by a separator within one long line."""
    lines = by_line(words)
    yield lines
    depths = bracket_spans(text)
    bracketed = [_inside(spans, words) for spans in depths]
    for spans, phrases in zip(depths, bracketed, strict=True):
        groups = _by_opening(text, spans)
        yield from (_inside(group, words) for group in groups) if groups else [phrases]
    runs = _runs_of_pairs(words)
    if sum(len(run) == len(CUBE.faces) for run in runs) > max(1, len(runs) / 2):
        yield runs
    for phrases in (lines, *bracketed[:2]):
        longest = max(phrases, key=len, default=[])
        for separator in ";|/-,":
            pieces = _split(longest, re.escape(separator))
            if 1 < len(pieces) <= len(longest) / 3 and len({*map(len, pieces)}) == 1:
                yield pieces


def bracket_spans(text: str) -> list[list[Span]]:
    """Return where the brackets at each depth open and close."""
    depths: list[list[Span]] = [[] for _ in range(_DEEPEST_BRACKETS)]
    opened: list[int] = []
    for bracket in itertools.islice(re.finditer(r"[()\[\]{}]", text), _MOST_BRACKETS):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if len(opened) < _DEEPEST_BRACKETS:
                depths[len(opened)].append((start, bracket.end()))
    return [spans for spans in depths if spans]


def long_lists(text: str, words: Sequence[Word]) -> Iterator[Phrase]:
    """Yield runs of words with one and the same separator, which may hold many pieces."""
    inside = [phrase for spans in bracket_spans(text) for phrase in _inside(spans, words)]
    paragraphs = _split(words, r"[:=]|\n\s*\n")
    if paragraphs and len(lines := by_line(paragraphs[0])) > 1 and len(lines[0]) == 1:
        paragraphs.append(paragraphs[0][1:])  # without a count on the first line
    for phrase in sorted(inside or paragraphs, key=len, reverse=True)[:_DEEPEST_BRACKETS]:
        if len(set(separators(phrase))) == 1:
            yield phrase


def alike(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Keep the phrases of the usual length, but not a heading or sentence that is as long."""
    lengths = Counter(len(phrase) for phrase in phrases if len(phrase) <= _LONGEST_RECORD)
    if not lengths:
        return []
    usual = max(lengths, key=lambda length: _words_covered(length, lengths[length]))
    kept = [phrase for phrase in phrases if len(phrase) == usual]
    for _ in range(_MOST_TRIMMED):
        if len(kept) > 2 and _stands_apart(kept[0], kept[1:]):
            del kept[0]
        elif len(kept) > 2 and _stands_apart(kept[-1], kept[:-1]):
            del kept[-1]
    return kept


def _words_covered(length: int, phrases: int) -> float:
    """Score a length by the words in its phrases. One lone or long phrase counts for little."""
    return (phrases - _FIRST_PHRASE_DISCOUNT) * min(length, _MOST_WORDS_SCORED)


def separators(phrase: Phrase, columns: Sequence[int] | None = None) -> list[str]:
    """Return the punctuation between a phrase's words. A plain space is an empty string."""
    return [
        "".join(_signs(word.gap) for word in phrase[first + 1 : last + 1])
        for first, last in itertools.pairwise(range(len(phrase)) if columns is None else columns)
    ]


@lru_cache(maxsize=256)
def _signs(gap: str) -> str:
    return re.sub(r"""[\s"'`“”‘’]""", "", gap)


def _stands_apart(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    """Say whether a phrase is a palette, a sentence, a title or headings, beside these pieces."""
    own = [word.text.casefold() for word in phrase]
    theirs = {word.text.casefold() for other in others for word in other}
    kinds = {kind_of(word) for word in theirs}
    patterns = {tuple(separators(other)) for other in others}
    written_otherwise = tuple(separators(phrase)) not in patterns
    new_words = [word for word in own if word not in theirs and kind_of(word) == "word"]
    has_new_label = own[0] in new_words
    is_wordy = "word" not in kinds and 2 * len(new_words) >= len(own) > 1
    if (has_new_label and _PALETTE_WORD.fullmatch(own[0])) or is_wordy:
        return True
    if is_sentence(" ".join(new_words)):
        return True
    is_palette = len(set(own)) == len(own) == len(others)
    if written_otherwise and len(patterns) == 1 and (has_new_label or is_palette):
        return True
    if theirs.intersection(own[1:] or own):
        return False
    if len(own) > 1 and counts_up([other[0].text for other in others]):  # the pieces are numbered
        return not own[0].isdigit()
    if counts_up([re.sub(r"^\D+", "", word) for word in own]):  # headings: c1, c2, c3
        return len(own) > 2 and kind_of(own[0]) not in kinds
    return bool(new_words) and written_otherwise


def _by_opening(text: str, spans: Sequence[Span]) -> list[list[Span]]:
    """Group brackets that open alike, so that Cube(...) and print(...) are not one list."""
    groups: dict[str, list[Span]] = {}
    for start, end in spans:
        name = re.search(r"([^\W\d]*)\d*$", text[max(start - _LONGEST_CALL, 0) : start])
        groups.setdefault(f"{name and name[1]}{text[start]}", []).append((start, end))
    large = [group for group in groups.values() if len(group) > 2]
    return sorted(large, key=len, reverse=True)[:_MOST_GROUPS]


def _runs_of_pairs(words: Sequence[Word]) -> list[Phrase]:
    """Return each run of pairs such as red-blue, whatever words stand between the runs."""
    runs: list[Phrase] = []
    for first, second in itertools.pairwise(words):
        if _signs(second.gap) in PAIR_SIGNS - {":"} and "word" not in map(
            kind_of, (first.text, second.text)
        ):
            end = runs[-1][-1].start + len(runs[-1][-1].text) if runs else -1
            if end != first.start - len(first.gap):
                runs.append([])
            runs[-1] += [first, second]
    return runs


def _inside(spans: Sequence[Span], words: Sequence[Word]) -> list[Phrase]:
    phrases, index = [], 0
    for start, end in spans:
        phrase = []
        while index < len(words) and words[index].start < end:
            if words[index].start > start:
                phrase.append(words[index])
            index += 1
        if phrase:
            phrases.append(phrase)
    return phrases


def _split(words: Sequence[Word], gap: str) -> list[Phrase]:
    phrases: list[Phrase] = []
    for word in words:
        if not phrases or re.search(gap, word.gap):
            phrases.append([])
        phrases[-1].append(word)
    return phrases
