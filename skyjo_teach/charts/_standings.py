"""Who is ahead: in a simulation, and over the rounds of one game."""

import plotly.graph_objects as go

from ..core.words import counted, listed, signed
from ..lab import Standings
from ..lab.results import Results, sample
from ..skyjo import Game
from ..skyjo.narration import who_won
from ._style import COLOURS, DASHES, GUIDE_LINE, INK, SYMBOLS, expect, faint, figure, label


def win_shares(results: Results | Standings) -> go.Figure:
    """How often each bot had the lowest score in a simulation or a tournament, with 95% intervals."""
    if isinstance(results, Standings):
        shares, unit, fair = list(results._ranked.values()), "game", results.fair_share
        finding, source = results.sentence, results._matches.sample
    else:
        results = expect(Results, results, "the results of simulate() or tournament()")
        shares = results._shares
        unit, fair, source = results.unit, 1 / len(shares), sample(results)
        leaders = listed(name for name, wins in zip(results.names, shares) if wins == max(shares))
        finding = f"The largest share, {max(shares).as_percent()}, went to {leaders}."
    seats = list(range(len(shares)))
    chart = figure(
        "Who wins",
        f"{finding} Whiskers are 95% intervals; the dotted line is an equal share.",
        source,
        x=f"Share of {unit}s won",
        y="Bot",
        height=80 + (44 if len(shares) <= 8 else 24) * len(shares),
    )
    chart.add_bar(
        orientation="h",
        y=seats,
        x=[wins.value for wins in shares],
        error_x={
            "array": [wins.high - wins.value for wins in shares],
            "arrayminus": [wins.value - wins.low for wins in shares],
            "color": INK,
        },
        marker_color=faint(COLOURS[0], 0.7),
        hovertext=[wins.as_percent() for wins in shares],
        hoverinfo="text",
    )
    chart.add_vline(fair, line=GUIDE_LINE, opacity=1)
    chart.update_xaxes(tickformat="~%", range=[0, 1])
    chart.update_yaxes(
        tickvals=seats,
        ticktext=[f"{label(name)} " for name in results.names],
        autorange="reversed",
        showgrid=False,
    )
    return chart


def totals(game: Game) -> go.Figure:
    """Each player's running total in one game."""
    game = expect(Game, game, "a game, such as results.replay(0)")
    steps = [game.after(0).totals, *(result.totals for result in game.rounds)]
    lowest = min(game.totals)
    leaders = listed(name for name, total in zip(game.players, game.totals) if total == lowest)
    finding = who_won(game.view(), game.winners) if game.over else f"Lowest so far: {leaders}, with {signed(lowest)}."
    if any(result.doubled for result in game.rounds):
        finding += f" A doubled finisher is marked ×{game.rules.penalty}."
    source = f"One game, {counted(len(game.rounds), 'round')}, {game.rules}, seed {game.seed}"
    chart = figure("Running totals", finding, source, x="Rounds played", y="Total points")
    for seat, name in enumerate(game.players):
        doubled = [False, *(result.doubled and result.finisher == seat for result in game.rounds)]
        chart.add_scatter(
            name=label(name),
            x=list(range(len(steps))),
            y=[step[seat] for step in steps],
            mode="lines+markers+text",
            text=[f"×{game.rules.penalty}" if hit else "" for hit in doubled],
            textposition="top left",
            line={"color": COLOURS[seat], "dash": DASHES[seat]},
            marker={"symbol": SYMBOLS[seat], "size": 9},
            hovertemplate="%{y} after round %{x}",
        )
    if game.rules.target:
        ends = {"text": f"The game ends at {game.rules.target}", "textposition": "start", "yanchor": "top"}
        chart.add_hline(game.rules.target, line=GUIDE_LINE, opacity=1, label=ends)
    chart.update_xaxes(dtick=1 if len(steps) < 15 else None)
    return chart
