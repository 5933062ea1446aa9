import re

from tests.tools import reference
from tests.tools.terminal import ROOT


def test_the_reference_page_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "run: python -m tests.tools.reference"


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
