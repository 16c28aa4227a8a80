"""A visitor without a browser, who speaks Streamlit's protocol to a server on this machine."""

import asyncio
import json
import time
from typing import Any, Self

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import HOST

_PATIENCE_SECONDS = 60


class Visitor:
    """One session. `reply` is the stage's last picture, and `received` counts bytes."""

    def __init__(self, socket: ClientConnection, query: str, page: str) -> None:
        self.reply: dict[str, Any] = {}
        self.received = 0
        self._socket, self._query, self._page = socket, query, page
        self._stage = self._fragment = self._slider = self._page_hash = ""
        self._cached: set[str] = set()
        self._buttons: dict[str, str] = {}

    @classmethod
    async def arrive(cls, port: int, query: str = "", page: str = "") -> Self:
        """Connect, and wait for the first run of a page."""
        socket = await connect(
            f"ws://{HOST}:{port}/_stcore/stream", max_size=None, ping_interval=None, proxy=None
        )
        visitor = cls(socket, query, page)
        await visitor._rerun()
        return visitor

    async def leave(self) -> None:
        """Disconnect."""
        await self._socket.close()

    async def move_mean(self, x: float, y: float) -> float:
        """End a drag of the first mean here. Gives the seconds until the whole answer has come."""
        seconds = await self.edit(type="SetMean", class_index=0, mean=[x, y])
        if self.reply["picture"]["classes"][0]["mean"] != [x, y]:
            raise RuntimeError("The reply does not show this visitor's own edit.")
        return seconds

    async def edit(self, **fields: object) -> float:
        """Send one of the stage's edits."""
        message = {
            "session": self.reply["session"],
            "board": self.reply["board"],
            "aspect": 1.25,
            "edits": [{"seq": self.reply["ack"] + 1, **fields}],
        }
        state = WidgetState(id=self._stage, json_value=json.dumps({"message": message}))
        return await self._rerun(state, fragment=self._fragment)

    async def press(self, key: str) -> float:
        """Press the button that has this key."""
        return await self._rerun(WidgetState(id=self._buttons[key], trigger_value=True))

    async def move_slider(self, value: float) -> float:
        """The same for the peer app's slider."""
        state = WidgetState(id=self._slider)
        state.double_array_value.data.append(value)
        return await self._rerun(state)

    async def _rerun(self, *states: WidgetState, fragment: str = "") -> float:
        request = BackMsg()
        run = request.rerun_script
        run.query_string, run.page_name, run.page_script_hash = self._query, self._page, self._page_hash
        run.fragment_id = fragment
        run.widget_states.widgets.extend(states)
        run.cached_message_hashes.extend(self._cached)
        start = time.perf_counter()
        await self._socket.send(request.SerializeToString())
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not self._finishes(await self._socket.recv(decode=False)):
                pass
        return time.perf_counter() - start

    def _finishes(self, data: bytes) -> bool:
        self.received += len(data)
        message = ForwardMsg.FromString(data)
        element = message.delta.new_element
        if element.HasField("exception"):
            raise RuntimeError(element.exception.message)
        if element.bidi_component.component_name == "gda_stage":
            self._stage, self._fragment = element.bidi_component.id, message.delta.fragment_id
            self.reply = json.loads(element.bidi_component.bytes)
        elif message.metadata.cacheable and not element.HasField("plotly_chart"):
            self._cached.add(message.hash)
        if element.HasField("button"):
            self._buttons[element.button.id.split("-", 2)[2]] = element.button.id
        self._slider = self._slider or element.slider.id
        self._page_hash = message.navigation.page_script_hash or self._page_hash
        if message.HasField("page_info_changed"):
            self._query = message.page_info_changed.query_string
        return bool(
            message.HasField("script_finished")
            and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        )
