"""Detection of a patient's name, ID and date of birth in text that is logged or stored."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from neuroseg.core.digests import compute_json_digest

_MIN_ID_LENGTH = 4


@dataclass(frozen=True, repr=False)
class Patient:
    """The identifying attributes of a patient, which `repr` omits."""

    id: str
    name: str
    birth_date: str
    issuer: str = ""

    @property
    def code(self) -> str | None:
        """An unkeyed hash of `id`. It can be enumerated, so it is never shown or stored."""
        return f"patient-{compute_json_digest(self.id)[:8]}" if self.id else None

    def is_named_in(self, text: str) -> bool:
        """Return whether `text` contains the name or date of birth, as exported paths often do."""
        words, digits = _split_normalised_words(text), re.sub(r"\D", "", text)
        return any(date in digits for date in self._birth_date_variants) or any(
            part in (words if len(part) < 3 and part.isascii() else "".join(words))
            for part in self._name_parts
        )

    def has_id_in(self, text: str) -> bool:
        """Return whether `text` contains `id`. A shorter id would match protocol parameters."""
        return len(self.id) >= _MIN_ID_LENGTH and self.id.casefold() in text.casefold()

    @cached_property
    def _name_parts(self) -> list[str]:
        if self.name.strip("^ ") == self.id and re.search(r"\d", self.id):  # a code, not a name
            return []
        parts = _split_normalised_words(self.name)
        return [part for part in (*parts, "".join(parts)) if len(part) > 1 or not part.isascii()]

    @cached_property
    def _birth_date_variants(self) -> list[str]:
        digits = re.sub(r"\D", "", self.birth_date)
        year, month, day = digits[:4], digits[4:6], digits[6:8]
        orders = [
            (year_digits + month + day, day + month + year_digits, month + day + year_digits)
            for year_digits in (year, year[2:])
        ]
        return [date for dates in orders for date in dates] if day else []


def _split_normalised_words(text: str) -> list[str]:
    """Split `text` into words, with one spelling for Müller, Mueller and MULLER."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold()
    unaccented = "".join(
        character
        for character in unicodedata.normalize("NFKD", text)
        if not unicodedata.combining(character)
    )
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[aou])e", "", unaccented))
