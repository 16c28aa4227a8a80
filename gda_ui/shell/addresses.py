"""The address at which others can open a page."""

import ipaddress
from html import escape
from typing import Literal
from urllib.parse import urlsplit, urlunsplit

from gda_ui.limits import MAX_QR_LINK_LENGTH
from gda_ui.links import PageKeys, join_query
from gda_ui.text import caption, tr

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


def reach_warning(link: str) -> str:
    """A sentence on who cannot open the link, or "" if anyone can."""
    match who_can_open(link):
        case "computer":
            return tr(
                "This link is local: it opens only on this computer, not on a phone. "
                "To share it, open the app at its Network URL, or deploy it."
            )
        case "network":
            return tr("This link opens only on the same network as the computer that runs the app.")
    return ""


def qr_code(link: str) -> str:
    """The link's QR code, as HTML."""
    if len(link) > MAX_QR_LINK_LENGTH:
        return caption(tr("This link is too long for a QR code that a phone could read."))
    import segno

    image = segno.make(link, error="l", micro=False).png_data_uri(scale=8, dark="#000", light="#fff")
    return f'<img class="gda-qr" alt="{escape(tr("QR code of the link"))}" src="{image}">'
