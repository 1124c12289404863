"""Whole cohorts: a work list, workers that take it an image at a time, and a run that can be resumed."""

from vesselfast.batch.api import analyze_files, measure_files
from vesselfast.batch.run import RunSummary

__all__ = ["RunSummary", "analyze_files", "measure_files"]
