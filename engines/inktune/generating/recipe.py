"""What a user may say about generated lines."""

from pathlib import Path

import msgspec

from inktune.errors import InktuneError
from inktune.project.codes import LONGEST_PATTERN
from inktune.translation import tr

MOST_LINES, USUAL_LINES = 50_000, 500
ABOUT = tr(
    "Generated lines only ever train. They brought no gain on the old print and handwriting that were tried, "
    "so compare a run with them and one without. Confirming more of your own lines is the surer way."
)
ABOUT_FONTS = tr("Paper, ink, size and wear are taken from your train lines.")
ABOUT_SDT = tr(
    "An SDT model trains on pen paths from a tablet, which few people have; scans will not do. "
    "Public sets are Chars74K EnglishHnd (Latin) and CASIA-OLHWDB (Chinese, by agreement). "
    "One trained model serves any project."
)
DATES_HELP = tr(
    "YYYY or YY is the year, MM or MMM the month, DD the day and hh, mm and ss the time. | separates forms. "
    "For example: DD.MM.YYYY|YYYY-MM-DD hh:mm"
)


class Recipe(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Unless it says otherwise, the words of the train split's labels, in the project's fonts."""

    text_file: Path | None = None
    encoding: str | None = None  # of that file
    pattern: str | None = None  # as in `inktune.project.codes`
    dates: str | None = None
    fonts: tuple[Path, ...] | None = None  # empty for those that come with Inktune
    model: str | None = None  # an SDT model, in place of fonts
    hand: tuple[Path, ...] = ()  # pictures of single characters for that model; else those that the project keeps
    seed: int = 0

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.text_file, self.pattern, self.dates)) > 1:
            raise InktuneError(tr("The text comes from one place. Give a text file, a pattern or dates, not several."))
        for form in (self.pattern, self.dates):
            if form is not None and not 0 < len(form.strip("| ")) <= LONGEST_PATTERN:
                raise InktuneError(
                    tr("A pattern needs between 1 and {longest_pattern} characters.", longest_pattern=LONGEST_PATTERN)
                )
        if self.model and self.fonts:
            raise InktuneError(tr("The look comes from fonts or from an SDT model. Give one of them."))
        if self.hand and not self.model:
            raise InktuneError(tr("Pictures of a hand need an SDT model to write in it. Give one (--model)."))
        if self.seed < 0:
            raise InktuneError(tr("A seed cannot be negative."))

    @property
    def uses_labels(self) -> bool:
        return not (self.text_file or self.pattern or self.dates)
