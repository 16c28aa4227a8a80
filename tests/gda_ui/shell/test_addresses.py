import re
from html import unescape

import pytest

from gda_ui.shell.addresses import frame_snippet, share_link, who_can_open


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("http://localhost:8501", "http://localhost:8501/?n=6"),
        ("https://class.streamlit.app/~/+/", "https://class.streamlit.app/?n=6"),
        ("https://class.streamlit.app/~/+", "https://class.streamlit.app/?n=6"),
        ("https://class.streamlit.app/~/+/fit", "https://class.streamlit.app/fit?n=6"),
        ("https://example.org/teach/gda/risk?old=1#top", "https://example.org/teach/gda/risk?n=6"),
        ("https://me:secret@example.org/", "https://example.org/?n=6"),
    ],
)
def test_a_link_is_the_pages_public_address(page, link):
    assert share_link(page, "n=6") == link


@pytest.mark.parametrize(
    ("host", "who"),
    [
        ("localhost:8501", "computer"),
        ("127.0.0.2", "computer"),
        ("[::1]:8501", "computer"),
        ("192.168.1.20:8501", "network"),
        ("laptop.local", "network"),
        ("lectern", "network"),
        ("class.streamlit.app", "anyone"),
    ],
)
def test_the_host_tells_who_can_open_a_link(host, who):
    assert who_can_open(f"http://{host}/?n=6") == who


def test_the_snippet_asks_for_the_compact_view_and_escapes_the_address():
    snippet = frame_snippet('https://example.org/"><b>', "n=6")
    [source] = re.findall(r'src="([^"]*)"', snippet)
    assert unescape(source) == 'https://example.org/"><b>?n=6&compact=1&embed=true'
