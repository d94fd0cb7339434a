"""The ways to pick and sort rows. Every command loads these, so they stand apart from numpy."""

from enum import StrEnum


class Show(StrEnum):
    """Wrong is by the view's model. Fixed and broken compare it with the first."""

    ALL = "all"
    WRONG = "wrong"
    FIXED = "fixed"
    BROKEN = "newly-broken"
    SURE_BUT_WRONG = "sure-but-wrong"


class Sort(StrEnum):
    WORST = "worst"
    LEAST_SURE = "least-sure"
    SUSPECT = "suspect"
    TRUTH = "truth"
    PAGE = "page"
