"""For each tutorial task: its notebook, the clicks that solve it, and clicks that do not."""

SOLUTIONS = {
    "1-setup": {
        "count-the-cards": ("150", "149"),
        "open-two-cards": (["0D1", "0B2"], ["0A1", "0B2"]),
        "who-starts": ("10", "9"),
        "a-full-table": ("7", "8"),
    },
    "2-turns": {
        "take-the-discard": (["discard", "0A1"], ["discard", "0B1"]),
        "draw-and-swap": (["draw", "0C1"], ["discard", "0C1"]),
        "refuse-a-card": (["draw", "discard", "0B1"], ["draw", "0B1"]),
        "throw-it-back": ("No", "Yes"),
        "no-peeking": (["draw", "discard", "0B2"], ["discard", "0B2"]),
    },
    "3-columns": {
        "clear-a-column": (["discard", "0B3"], ["discard", "0A2"]),
        "clear-by-flipping": (["draw", "discard", "0C3"], ["draw", "0C3"]),
        "rows-stay": (["discard", "0B3"], ["discard", "0D1"]),
        "rows-leave": (["discard", "0D1"], ["discard", "0B3"]),
        "the-minus-trap": (["discard", "0B1"], ["discard", "0A3"]),
        "keep-a-column": (["discard", "0A3", "keep"], ["discard", "0A3", "clear"]),
    },
    "4-scoring": {
        "end-the-round": (["discard", "0C3"], ["discard", "0A1"]),
        "avoid-doubling": (["discard", "0C3"], ["draw", "discard", "0C3"]),
        "tie-the-finisher": (["discard", "0B1"], ["draw", "0B1"]),
        "beat-the-finisher": (["discard", "0A3"], ["discard", "0B1"]),
        "no-last-turn": (["discard", "0C3"], ["draw", "0C3"]),
        "win-the-game": (["discard", "0C3"], ["draw", "discard", "0C3"]),
    },
}
