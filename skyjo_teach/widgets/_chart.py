"""A plotly figure that can be replaced, without the 5 MB of script that a FigureWidget sends."""

import json
from collections.abc import Callable
from typing import Any

import ipywidgets
import plotly.graph_objects as go

from ..stills import HAS_STILL

PLOTLY = "application/vnd.plotly.v1+json"


class LiveChart(ipywidgets.Output):  # type: ignore[misc]
    def __init__(self, make: Callable[[], go.Figure]) -> None:
        super().__init__(layout={"max_width": "960px"})
        self._make = make
        self.redraw()

    def redraw(self) -> None:
        figure = self._make()
        self._bundle = {
            PLOTLY: json.loads(figure.to_json()) | {"config": {"displaylogo": False, "responsive": True}},
            "text/plain": f"{figure.layout.meta['finding']} ({figure.layout.meta['source']})",
        }
        self.outputs = ({"output_type": "display_data", "data": self._bundle, "metadata": {}},)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return super()._repr_mimebundle_(**kwargs) | self._bundle, HAS_STILL
