"""The measurements of one graph, as a dict and as tidy tables."""

from functools import cached_property
from math import nan
from typing import TYPE_CHECKING, Any

import numpy as np

from vesselfast.arrays import as_pixel_size
from vesselfast.biomarkers.columns import MICROMETRE_UNITS, TABLES, twin_name
from vesselfast.biomarkers.rows import Columns, measure_rows, profile_columns
from vesselfast.biomarkers.summary import summarize
from vesselfast.errors import InputError
from vesselfast.graph import VesselGraph, check_graph

if TYPE_CHECKING:
    import pandas as pd


class Tables:
    """`summary` is a dict; `branches`, `junctions` and `profiles` are DataFrames, each made on first use."""

    def __init__(self, graph: VesselGraph, pixel_size_um: float | None) -> None:
        self.graph = graph
        self._pixel_size = nan if pixel_size_um is None else pixel_size_um
        with np.errstate(divide="ignore", invalid="ignore"):
            self._rows = measure_rows(graph)
            figures = summarize(graph, self._rows) | {"pixel_size_um": self._pixel_size}
        self.summary: dict[str, Any] = self._complete("images", figures)

    def columns(self, table: str) -> Columns:
        """One table as plain arrays, without pandas. A missing id is NaN."""
        if table == "profiles":
            with np.errstate(divide="ignore", invalid="ignore"):
                return self._complete(table, profile_columns(self.graph, self._rows.position))
        if table not in ("branches", "junctions"):
            raise InputError(f"there is no table {table!r}; choose branches, junctions or profiles")
        return self._complete(table, getattr(self._rows, table))

    @cached_property
    def branches(self) -> "pd.DataFrame":
        return self._frame("branches")

    @cached_property
    def junctions(self) -> "pd.DataFrame":
        return self._frame("junctions")

    @cached_property
    def profiles(self) -> "pd.DataFrame":
        return self._frame("profiles")

    def _complete(self, table: str, values: dict[str, Any]) -> dict[str, Any]:
        """Every column of a table in its order, with the micrometre twins."""
        twins = {
            twin_name(column): values.get(column.name, nan) * self._pixel_size ** MICROMETRE_UNITS[column.unit][1]
            for column in TABLES[table]
            if column.unit in MICROMETRE_UNITS
        }
        values = values | twins
        return {column.name: values.get(column.name, nan) for column in TABLES[table]}

    def _frame(self, table: str) -> "pd.DataFrame":
        import pandas as pd

        values: dict[str, Any] = self.columns(table)
        for name, unit, _ in TABLES[table]:
            if unit == "id":
                missing = np.isnan(values[name])
                values[name] = pd.arrays.IntegerArray(np.where(missing, 0, values[name]).astype(np.int64), missing)
            elif unit == "text":
                values[name] = pd.array(values[name], "str")
        return pd.DataFrame(values)


def measure(graph: VesselGraph, pixel_size_um: float | None = None) -> Tables:
    """Measure a graph from `trace` or `refine`.

    Parameters
    ----------
    graph : VesselGraph
    pixel_size_um : float, optional
        Without it, every column in micrometres is NaN.

    Returns
    -------
    Tables
        `summary`, `branches`, `junctions` and `profiles`, with the columns of docs/columns.md.
    """
    check_graph(graph)
    return Tables(graph, as_pixel_size(pixel_size_um))
