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

SKIP_BO_SOLUTIONS = {
    "1-setup": {
        "empty-your-stock": (["0stock", "B"], ["0h1", "B"]),
        "read-the-piles": ("7", "8"),
        "count-the-deck": ("162", "157"),
        "six-stocks": ("20", "27"),
    },
    "2-turns": {
        "start-a-pile": (["0h0", "A", "0h0", "A", "0h2", "0d1"], ["0h4", "0d1"]),
        "use-a-wild": (["0h4", "A", "0h0", "A"], ["0h4", "C"]),
        "finish-a-pile": (["0d1", "C", "0h4", "C"], ["0h4", "0d1"]),
        "play-out-the-hand": (["0h4", "B", "0h0", "A", "0h0", "A", "0h0", "B", "0h0", "B"], ["0h4", "A"]),
        "chain-to-the-stock": (["0h1", "B", "0d2", "B", "0h3", "B", "0stock", "B"], ["0h4", "B"]),
        "discard-well": (["0h2", "0d1"], ["0h4", "0d2"]),
        "block-a-stock": (["0h2", "0d1"], ["0h1", "A"]),
    },
}
