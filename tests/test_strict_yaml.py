import random

import pytest
import yaml

from convtune.errors import InputError
from convtune.util.strict_yaml import parse_yaml

SCALARS = [0, -7, 2.5, 1e-9, float("inf"), True, None, "", "12", "no", "~", "a: b", "é\n", "1x2:3x4", "=", "0x1F"]


def draw(rng, depth, seen):
    if depth == 0 or rng.random() < 0.3:
        return rng.choice(SCALARS)
    if seen and rng.random() < 0.2:
        return rng.choice(seen)  # it is written as an alias
    values = [draw(rng, depth - 1, seen) for _ in range(rng.randrange(4))]
    seen.append(values if rng.random() < 0.5 else dict(zip(rng.sample(SCALARS, 4), values, strict=False)))
    return seen[-1]


def test_it_reads_back_what_pyyaml_writes():
    rng = random.Random(0)
    for _ in range(300):
        document = draw(rng, 4, [])
        text = yaml.safe_dump(document, default_flow_style=rng.choice([True, False, None]), sort_keys=False)
        assert repr(parse_yaml(text, "file")) == repr(document), text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "---\na: !!str 12\nb: 0o7\nc: 1_000\nd: 2024-01-01\ne: 1:30\n...\n",
        "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {z: 3, <<: [*a, *b]}\nd: {<<: *b, y: 4}",
        "a: &one 1\nb: *one\nc: >-\n  folded\n  text",
    ],
)
def test_it_agrees_with_pyyaml_on_what_people_write(text):
    assert parse_yaml(text, "file") == yaml.safe_load(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\n---\nb: 2", "line 2: a second document"),
        ("a: *b", "the alias 'b' names nothing"),
        ("[1]: 2", "a key must be a word"),
        (f"a: &a {'[' * 9}{']' * 9}\nb: {'[' * 9}*a{']' * 9}", "line 2: nested past the limit"),
        ("<<: 3", "<< takes a mapping"),
        ("a: !!bool maybe", "is not allowed"),
        ("a: 2024-13-45", "month must be"),
        ("a: \x00", "control characters"),
    ],
)
def test_what_it_refuses(text, message):
    with pytest.raises(InputError, match=f"^file.*{message}"):
        parse_yaml(text, "file")
