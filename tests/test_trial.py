import pytest

from skyjo_teach import InputError, compare, skyjo, trial
from skyjo_teach.skyjo.bots import guide
from skyjo_teach.trial._finding import overall
from skyjo_teach.trial._tips import TIPS


def test_the_facts_that_need_no_sample():
    counted, zeros, stalling = (trial.fact(number, games=20) for number in (1, 2, 3))
    assert (counted.verdict, [row[2] for row in counted.rows]) == ("It depends", ["750 ÷ 150 = 5", "760 ÷ 150 = 5.067"])
    assert zeros.verdict == "False" and "shows 4 points with its three 0s, and 4 once" in zeros.reason
    assert stalling.verdict == "False" and stalling.rows[0][1:] == (
        "stopped after 200 turns",
        "stopped after 400 turns",
    )


def test_a_tips_figures_are_those_of_a_comparison():
    verdict = compare(guide, guide.changed(end_lead=None), players=4, games=1000, seed=5, rules="official")
    finding = trial.tip(6, games=1000, seed=5)
    assert finding.verdict == "Helps" and finding.rows[1][0] == "official"
    assert f"helps: +{100 * (verdict.win_share - 0.25):.1f} (" in finding.rows[1][2]
    assert "1,000 games, seed 5" in str(finding)


def test_each_tip_changes_a_field_of_its_own():
    assert len({field for _, field, _ in TIPS}) == 10
    assert all(getattr(guide, field) != instead for _, field, instead in TIPS)


@pytest.mark.parametrize(
    ("helps", "hurts", "verdict"),
    [(4, 0, "Helps"), (0, 3, "Hurts at some tables"), (1, 1, "It depends"), (0, 0, "Too close to call")],
)
def test_four_tables_make_one_verdict(helps, hurts, verdict):
    assert overall(helps, hurts, 4) == verdict


def test_the_summary_has_every_claim_and_the_warning():
    summary = trial.summary(games=40)
    assert len(summary.rows) == 17 and "one or two to miss" in summary._repr_html_()
    with pytest.raises(InputError, match="from 1 to 10"):
        trial.tip(11)


def test_house_rules_side_by_side():
    finding = trial.house_rules("official", skyjo.Rules(penalty=1, round_limit=1), games=200)
    rows = {row[0]: row[1:] for row in finding.rows}
    assert finding.heads[1:] == ("official rules", "official, round_limit=1 and penalty=1")
    assert rows["Finisher doubled"][1].startswith("0.0%") and rows["Rounds a game"][1].startswith("1.000 ± 0.000")
