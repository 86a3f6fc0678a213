from hypothesis import given, settings
from hypothesis import strategies as st

from shobdojal.queries.texts.runs import Run, Span
from shobdojal.queries.texts.terms import WORD, Term

TERMS = {letter: Term(letter, letter, letter, WORD) for letter in "abcxy"}


def spelt(run):
    return "".join(run.terms[number].text for number in run.numbers)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.text("abc", max_size=3)),
    st.dictionaries(st.integers(0, 12), st.tuples(st.integers(1, 3), st.text("xy", max_size=2))),
)
def test_replacing_spans_is_slicing(pieces, edits):
    run, text = Run.of(pieces, lambda piece: [TERMS[letter] for letter in piece]), "".join(pieces)
    assert spelt(run) == text
    fitting = [(start, start + size, new) for start, (size, new) in sorted(edits.items()) if start + size <= len(text)]
    wanted, done = "", 0
    for start, stop, new in fitting:
        if start >= done:
            wanted, done = wanted + text[done:start] + new, stop
    spans = (Span([TERMS[letter] for letter in new], start, stop) for start, stop, new in fitting)
    assert spelt(run.replaced(spans)) == wanted + text[done:]
