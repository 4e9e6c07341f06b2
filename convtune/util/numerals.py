"""Numbers as spreadsheets and data sheets print them."""

import re
from fractions import Fraction
from functools import lru_cache

_THOUSANDS = "[,'_ \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}\N{RIGHT SINGLE QUOTATION MARK}]"
_GROUPED = re.compile(rf"[-+]?[1-9][0-9]{{0,2}}({_THOUSANDS})[0-9]{{3}}(?:\1[0-9]{{3}}){{0,4}}(?:\.[0-9]{{1,18}})?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9]{1,18}(?:[.,][0-9]{0,18})?[eE][-+]?[0-9]{1,2}")
# Not three zeros: 1.000 is a thousand in much of the world.
_PLAIN = re.compile(r"[-+]?[0-9]{1,18}(?:\.(?!000$)[0-9]{1,18})?")


@lru_cache(maxsize=4096)  # a sheet is mostly the same few numbers
def number_in(text: str) -> int | float | None:
    """Reads 32, 32.0, 3.2E+01, 1,024 or 1 024. Returns an int for a whole number, and None for other text."""
    text = text.strip()
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    elif not _PLAIN.fullmatch(text) and not _SCIENTIFIC.fullmatch(text):
        return None
    if text.isdecimal():
        return int(text)
    number = Fraction(text.replace(",", "."))
    return int(number) if number.denominator == 1 else float(number)
