"""The study dates in a case manifest."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

_TIME = re.compile(r"[T ]\s*\d{1,2}:\d\d.*")
_UNAMBIGUOUS_FORMATS = "%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"
_DAY_AND_MONTH_FORMATS = "%d %m %Y", "%m %d %Y"


def parse_date_column(cells: Sequence[str]) -> list[date | None]:
    """Return the date in each of `cells`, or None where it is unreadable or ambiguous.

    "01/02/2024" is read only if other cells, such as "13/02/2024", settle the column's order.
    """
    texts = [" ".join(re.findall(r"\d+|[^\W\d]+", _TIME.sub("", cell))) for cell in cells]
    texts = [re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text) for text in texts]
    interpretations = [_parse_with_formats(text, _DAY_AND_MONTH_FORMATS) for text in texts]
    orders = {
        order
        for dates_by_format in interpretations
        if len(dates_by_format) == 1
        for order in dates_by_format
    }
    dates = []
    for text, dates_by_format in zip(texts, interpretations, strict=True):
        if len(orders) == 1:
            dates_by_format = {
                order: value for order, value in dates_by_format.items() if order in orders
            }
        candidates = {
            *dates_by_format.values(),
            *_parse_with_formats(text, _UNAMBIGUOUS_FORMATS).values(),
        }
        dates.append(candidates.pop() if len(candidates) == 1 else None)
    return dates


def _parse_with_formats(text: str, formats: Sequence[str]) -> dict[str, date]:
    dates = {}
    for date_format in formats if text else ():
        with suppress(ValueError):
            dates[date_format] = datetime.strptime(text, date_format).date()
    return dates
