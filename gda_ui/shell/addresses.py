"""The address at which others can open a page."""

import ipaddress
from html import escape
from typing import Literal
from urllib.parse import urlsplit, urlunsplit

from gda_ui.links import PageKeys, join_query

# Community Cloud serves the app in a frame under this path; the address without it is the public one.
_CLOUD_FRAME = "/~/+"


def share_link(page_url: str, query: str) -> str:
    """The page's public address with this query. A base path is kept, and a password is removed."""
    scheme, host, path, _, _ = urlsplit(page_url)
    if path == _CLOUD_FRAME or path.startswith(_CLOUD_FRAME + "/"):
        path = path.removeprefix(_CLOUD_FRAME)
    return urlunsplit((scheme, host.rpartition("@")[2], path or "/", query, ""))


def frame_snippet(page_url: str, query: str) -> str:
    """HTML that puts the compact view on a course page. Python cannot see `embed`, so we add `compact`."""
    embedding = join_query(PageKeys.compact.write(True) | {"embed": ["true"]})
    link = share_link(page_url, f"{query}&{embedding}" if query else embedding)
    return (
        f'<iframe src="{escape(link)}" title="GDA Explorer" width="100%" '
        'height="640" style="border: 0"></iframe>'
    )


def who_can_open(link: str) -> Literal["computer", "network", "anyone"]:
    """Who can open a link, as far as its host tells."""
    host = urlsplit(link).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith((".local", ".lan", ".internal")) else "anyone"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "anyone" if address.is_global else "network"
