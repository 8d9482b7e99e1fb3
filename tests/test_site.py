from click.testing import CliRunner

from skyjo_teach import cli, widgets


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = CliRunner().invoke(cli.main, ["site", str(tmp_path)])
    assert result.exit_code == 1 and "already holds other files" in result.output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failed_build_says_why_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = CliRunner().invoke(cli.main, ["site", str(tmp_path / "site")])
    assert result.exit_code == 1 and "Install Node.js" in result.output and not list(tmp_path.iterdir())


def test_visitors_are_not_offered_the_answer_keys(monkeypatch):
    assert "key" in repr(widgets.printables()).lower()
    monkeypatch.setenv("SKYJO_TEACH_VISITOR", "1")
    assert "key" not in repr(widgets.printables()).lower()
