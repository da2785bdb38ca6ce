from hypothesis import example, given
from hypothesis import strategies as st

from chase_widgets.core.documents import read_yaml, write_yaml

ANY = st.characters(codec="utf-8", exclude_characters="\xa0")  # which is read as a plain space
TEXT = st.text("?:-#,[]{}&*!|>%@`'\"=<~. \n\\01aex", max_size=5) | st.text(ANY, max_size=5)


@given(TEXT, st.integers(0, 4))
@example("?x", 0)
@example(":x", 0)
@example("007", 0)
def test_any_text_reads_back_as_it_was_written(text, inline_from):
    data = {"weapons": {text: {"skill": text, "also": [text]}}}
    assert read_yaml(write_yaml(data, inline_from)) == data
