"""What a release has promised stays as it was. CONTRIBUTING.md says how to add to it."""

import re

from tests.public_names import offered, promised
from tests.test_docs import PAGES, text


def test_no_promised_name_is_removed_or_changed():
    assert sorted(promised() - offered()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(offered() - promised()) == []


def test_the_docs_mention_every_promised_name():
    mentioned = set(re.findall(r"[\w-]+", " ".join(map(text, PAGES))))
    last_names = {re.findall(r"[\w-]+", re.sub(r"\((?!\*, ).*?\)|=.*", "", line))[-1] for line in promised()}
    assert sorted(last_names - mentioned) == []
