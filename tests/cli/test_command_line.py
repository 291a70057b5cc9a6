"""Numbers in options, and the help."""

import re

import pytest


@pytest.mark.parametrize(
    ("word", "value"),
    [
        ("010", 10),
        ("+7", 7),
        ("1e8", 10**8),
        ("2E3", 2000),
        ("2.5e4", 25_000),
        ("1e+06", 10**6),
        ("1.500000e+03", 1500),
    ],
)
def test_a_count_is_decimal_or_scientific(rankring, word, value):
    assert rankring("generate", "ranking", "--m", "1e0", "--n", word).stdout.startswith(
        f"{value} 1\n"
    )


@pytest.mark.parametrize(
    "word",
    [
        "",
        "0x10",
        "1.000",
        "1,000",
        "1.25e1",
        "e3",
        "1e",
        ".e3",
        "1e9",
        "1e20",
        "1e99999999999",
        "5k",
    ],
)
def test_anything_else_is_refused(rankring, word):
    done = rankring("generate", "ranking", "--m", 1, "--n", word)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"--n: '{word}' is not a whole number from 1 to 100000000" in done.stderr


def test_steps_are_counts_too(rankring):
    done = rankring("explain", "ring", "--from", "010", "--to", "1.1e1", stdin="1 12" + " 4" * 12)
    assert re.findall(r"Step (\d+)", done.stdout) == ["10", "11"]


@pytest.mark.parametrize("word", ["0x10", "inf", "1,5", "2s", "-1", "86401"])
def test_seconds_are_decimal(rankring, word):
    done = rankring("stress", "ring", f"--time-limit={word}", "--", "true")
    assert done.returncode == 2
    assert f"'{word}' is not a number of seconds" in done.stderr


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][\w-]*", text))


def test_each_help_has_an_example_and_the_same_options_as_its_part_of_the_manual(rankring, samples):
    parts = (samples.parent / "docs/command.md").read_text().split("\n## ")
    names = re.findall(r"^  ([a-z]+)  ", rankring("--help").stdout, re.MULTILINE)
    assert {"ranking", "stress", "submission"} < set(names)
    for name in names:
        text = rankring(name, "--help").stdout
        assert re.search(rf"^  \$ .*rankring {name}\b", text, re.MULTILINE)
        assert max(map(len, text.splitlines())) <= 100
        (part,) = (part for part in parts if f"`{name}`" in part.partition("\n")[0])
        # Options are defined in a line of usage, or in the first cell of a row.
        defined = re.findall(rf"^rankring {name}\b.*|^\| `[^|]*", part, re.MULTILINE)
        offered = re.findall(r"^ +(--[\w-]+)", text, re.MULTILINE)
        assert set(offered) == options_in("\n".join(defined)), name
