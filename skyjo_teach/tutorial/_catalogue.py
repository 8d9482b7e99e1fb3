"""Every task by name, in teaching order."""

from . import _columns, _scoring, _setup, _turns

TASKS = _setup.TASKS | _turns.TASKS | _columns.TASKS | _scoring.TASKS
