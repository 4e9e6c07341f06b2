"""Card files as people write them."""

from pathlib import Path

import pytest

from convtune.devices import find_card
from convtune.errors import InputError

CARD = "sms: 1.6e1, clock_mhz: '1,300', tensor_tflops: 42, dram_gbs: 2.04E+02, l2_mib: 4, memory_gib: 32"


@pytest.mark.parametrize("arch", ["86", "sm_86", "SM86", "compute_86", "8.6"])
def test_a_card_as_it_is_copied_from_a_data_sheet(folder, arch):
    Path("Card.YAML").write_text(f"Mine: {{arch: {arch}, products: My Card, {CARD}}}", encoding="utf-16")
    card = find_card("Card.YAML")
    assert (card.name, card.arch, card.sms, card.clock_mhz, card.dram_gbs) == ("mine", 86, 16, 1300, 204)
    assert card.products == ("My Card",)


def test_an_arch_that_is_no_number(folder):
    Path("card.yml").write_text(f"mine: {{arch: ampere, {CARD}}}")
    with pytest.raises(InputError, match="arch must be a positive whole number, not 'ampere'"):
        find_card("card.yml")
