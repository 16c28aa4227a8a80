"""The layout that every page shares: navigation, then the stage beside its verdict and panel."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

import streamlit as st

from gda_ui.markup import notice
from gda_ui.palette import STYLES
from gda_ui.stage import mount
from gda_ui.stage.board import Board
from gda_ui.widgets import take_complaint

if TYPE_CHECKING:
    from streamlit.delta_generator import DeltaGenerator

PAGES = {"Explorer": "app.py", "Fit": "pages/fit.py", "Versus logistic": "pages/logistic.py"}
_HERE = Path(__file__).parent


class Areas(NamedTuple):
    """Where a page puts its own controls."""

    tools: "DeltaGenerator"  # a row under the stage
    panel: "DeltaGenerator"  # a column beside it


@cache
def _style_sheet() -> str:
    sheets = [path.read_text(encoding="utf-8") for path in sorted((_HERE / "styles").glob("*.css"))]
    for k, style in enumerate(STYLES):
        shape = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1.4 -1.4 '
            f'2.8 2.8"><path d="{style.path}"/></svg>'
        )
        sheets.append(
            f'.gda-class-{k}{{--colour:{style.colour};--shape:url("data:image/svg+xml,{quote(shape)}")}}'
        )
    return f"<style>{''.join(sheets)}</style>"


def open_page(title: str, board: Board) -> Areas:
    """Lay the page out, with the board on its stage."""
    st.set_page_config(f"{title} · GDA Explorer", str(_HERE / "styles" / "icon.svg"), "wide")
    st.html(_style_sheet())
    mount.follow_address_bar(board)
    with st.container(key="header", horizontal=True, vertical_alignment="center", gap="xsmall"):
        for name, script in PAGES.items():
            with st.container(key="current-page" if name == title else None, width="content"):
                st.page_link(script, label=name)
    with st.container(key="workbench"):
        with st.container(key="plot"):
            mount.stage(board)
        with st.container(key="verdict"):
            mount.slot("verdict")
        tools = st.container(key="tools", horizontal=True, vertical_alignment="center")
        panel = st.container(key="panel")
    message = panel.empty()
    if fault := take_complaint() or mount.channel().notice_for(board):
        message.html(notice(fault))
    return Areas(tools, panel)
