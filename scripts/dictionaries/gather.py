"""Ranks each language's words by how likely a class is to play them, into target/words/CODE.txt.

The first line names the dictionary's basis (see crates/solver/src/basis.rs). Each other line is a word, a tab
and its grade from 0 to 4, the likeliest first. With no code on the command line, every language is gathered.
"""

import math
import sys
import unicodedata
import zlib
from bisect import bisect
from collections import Counter
from typing import NamedTuple

import regex
import sources


class Traits(NamedTuple):
    """What the sources say of a word, or how much each such thing adds to its log-odds of being played."""

    frequency: float  # Its Zipf frequency, from RARE to FREQUENT.
    stem: float  # The logarithm of how many listed words begin with it. This stands in for counts.
    lemma: float  # Whether it is the form that a dictionary lists.
    pictured: float  # Whether it is an emoji's name or keyword, or in the game's ready lists.
    mentioned: float  # Whether it is even a part of one, or of a country's or a language's name.
    cases: float  # How many of lower, title and upper case Tesseract has it in.
    english: float  # Whether English has it more often. Text from the web is full of English.
    short: float  # Whether it has under four characters, as abbreviations and grammar do.


# Children's nouns are rarer in print than in class, so frequency counts for little. These are rounded from a
# log-linear fit to KHangMan's word lists in eight languages. No word comes from those lists.
WEIGHTS = Traits(frequency=0.6, stem=0.2, lemma=2.7, pictured=2.0, mentioned=0.3, cases=0.45, english=-0.5, short=-0.5)

RARE, FREQUENT = 2, 4.5

# The most words kept, and the most without counts to choose them by. With counts, 30,000 more would hold
# under 2% more of those lists.
MOST, MOST_UNCOUNTED = 50_000, 20_000

# Where each grade but the last ends, as a share of the words kept.
GRADES = [0.02, 0.08, 0.24, 0.6]

# SCOWL's sizes, one for each grade.
SCOWL_SIZES = [10, 20, 35, 40, 50]

# A list with fewer words than this leaves out most everyday ones.
SCANT = 8_000


def zipf(share):
    return min(max(math.log10(share) + 9, RARE), FREQUENT) - RARE if share else 0


def speller(code):
    """Says whether a word has only a language's own letters, as the table of alphabets has them."""
    cells = sources.alphabets()[code]
    own = "".join(cells[2:4] + cells[6:8])
    own += sources.lower(own, code) + "ς"
    if code == "ja":
        own += "".join(unicodedata.normalize("NFC", kana + mark) for kana in own for mark in "\u3099\u309a") + "ー"
    syllables = "가-힣" if code == "ko" else ""
    return regex.compile(rf"[{regex.escape(own)}{syllables}\p{{M}}\u200C\u200D'’-]+").fullmatch


def words_in(texts, code):
    return {word for text in texts for word in sources.WORD.findall(sources.lower(text, code))}


def count_cases(code):
    """How many cases Tesseract has each word in. What is never in lower case is a name, or a German noun."""
    lines = sources.tesseract(code)
    words = (sources.lower(line, code) for line in lines)
    return Counter(word for word in words if word in lines or code in sources.CAPITALISED)


def describe(code):
    """The letters and the traits of every word that some source has."""
    shares, cases, lemmas = sources.frequencies(code), count_cases(code), sources.lemmas(code)
    texts = sources.emoji(code) + sources.topics(code)
    pictured = {sources.lower(text, code) for text in texts} | words_in(sources.topics(code), code)
    mentioned = words_in(texts + sources.places(code), code)
    listed, spelled = sorted(cases), mentioned | cases.keys()
    read, is_own = sources.reader(code), speller(code)
    for word in sorted(spelled | (shares.keys() - {word.casefold() for word in spelled})):
        if not sources.WORD.fullmatch(word) or not is_own(letters := read(word)):
            continue
        share = shares.get(word.casefold(), 0)
        yield letters, Traits(
            frequency=zipf(share),
            stem=math.log1p(min(bisect(listed, word + "\uffff") - bisect(listed, word), 30)),
            lemma=word in lemmas,
            pictured=word in pictured,
            mentioned=word in mentioned,
            cases=min(cases[word], 3),
            english=sources.english().get(word, 0) > max(share, 1e-6),
            short=len(word) < 4,
        )


def ranked(code):
    """The basis of a language's words, and the likeliest of them with their grades."""
    odds, has_counts = Counter(), False
    for letters, traits in describe(code):
        odds[letters] += math.exp(sum(trait * weight for trait, weight in zip(traits, WEIGHTS)))
        has_counts |= traits.frequency > 0
    basis = "scant" if len(odds) < SCANT else "counted" if has_counts else "listed"
    # Vowel signs part words among so many starting masks that even a rare one often decides a game.
    has_signs = regex.search(r"\p{M}", sources.alphabets()[code][3])
    most = MOST if has_counts or has_signs else MOST_UNCOUNTED
    # A checksum settles ties, since the alphabet's order would favour its first letters.
    words = sorted(odds, key=lambda word: (-odds[word], zlib.crc32(word.encode())))[:most]
    return basis, [(word, bisect(GRADES, rank / len(words))) for rank, word in enumerate(words)]


def edited():
    """SCOWL's words with their grades, less those that are withheld."""
    withheld = set((sources.ROOT / "assets/withheld.txt").read_text("utf-8").splitlines())
    graded = [(word, grade) for grade, size in enumerate(SCOWL_SIZES) for word in sources.scowl(size)]
    return "edited", [(word, grade) for word, grade in graded if word not in withheld]


def gather(code):
    basis, words = edited() if code in sources.SCOWL else ranked(code)
    lines = [basis, *(f"{word}\t{grade}" for word, grade in words)]
    (sources.FOLDER / f"{code}.txt").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    codes = sys.argv[1:] or sources.alphabets()
    if unknown := [code for code in codes if code not in sources.alphabets()]:
        sys.exit(f"No language has the code {unknown[0]}: see crates/hangman/alphabets.txt")
    for code in codes:
        gather(code)
