from hypothesis import given
from hypothesis import strategies as st

from bot.cards.card import Card, Field
from bot.cards.text import plain
from bot.ui import layout

texts = st.builds(
    lambda piece, times: plain(piece * times), st.text("a* \n\\", min_size=1, max_size=8), st.integers(1, 900)
)
fields = st.lists(st.builds(Field, st.just("Name"), texts.filter(str.strip)), max_size=30).map(tuple)
cards = st.lists(st.builds(Card, st.just("Title"), texts, fields, footer=st.just("Footer")), min_size=1, max_size=12)


def content(cards):
    return [card.body for card in cards] + [field.value for card in cards for field in card.fields]


@given(cards)
def test_any_cards_fit_discords_limits_with_nothing_cut_and_no_escape_broken(cards):
    messages = layout.as_embeds(cards)
    for message in messages:
        assert 1 <= len(message) <= 10
        names = [card.title + card.footer + "".join(field.name for field in card.fields) for card in message]
        assert len("".join(names + content(message))) <= 6000
        assert all(len(card.body) <= 4096 and len(card.fields) <= 25 for card in message)
        assert all(0 < len(field.value) <= 1024 for card in message for field in card.fields)
    pieces = content([card for message in messages for card in message])
    assert "".join(pieces).count("a") == "".join(content(cards)).count("a")
    assert not any(piece.replace("\\\\", "").endswith("\\") for piece in pieces)
    assert all(len(message) <= 2000 for message in layout.as_text(cards))


def test_a_link_is_left_whole():
    assert plain("see https://example.org/a_b_c and_this") == "see https://example.org/a_b_c and\\_this"
