"""An element that lacks something gets one short error, which says what to supply."""

import pytest

PRELUDE = """
#include <deque>
#include <rankring/rankring.hpp>
using namespace rankring;
struct point { int x; };
struct comparable { int x; bool operator==(const comparable&) const = default; };
struct by_x { int operator()(const point& p) const { return p.x; } };
struct throwing { throwing() {} throwing(throwing&&) {} };
"""


@pytest.mark.parametrize(
    ("statements", "advice"),
    [
        ("ranking<comparable>().push_back({})", "specialize std::hash"),
        ("ranking<point, by_x, std::equal_to<>>().push_back({})", "give them an operator=="),
        ("sequence<throwing>().emplace_back()", "noexcept move"),
        ("flat_ranked_map<int, throwing>()[1]", "noexcept move"),
        ("ring<std::deque<int>>().push_back({})", "noexcept move"),
        ("struct dir { sequence<dir> below; } top; top.below.push_back(dir())", "of itself"),
        ("struct dir { ranked_map<int, dir> below; } top; top.below[1]", "of itself"),
        ("struct dir { ring<dir> below; } top", "of itself"),
        ("struct dir { ranking<dir> below; } top", "of itself"),
        ("weighted_map<int, int>().modify(1, [](int n) { ++n; })", "by reference"),
        ("weighted_sequence<double>().push_back(1)", "smaller unit"),
        ("weighted_map<int, point>().push_back(1, {})", "pass a Weigh"),
    ],
)
def test_one_error(compile_cpp, tmp_path, statements, advice):
    (tmp_path / "a.cpp").write_text(f"{PRELUDE}int main() {{ {statements}; }}\n")
    unquoted = "-fno-diagnostics-show-caret"  # how much source is quoted depends on the version
    lines = compile_cpp("-fsyntax-only", unquoted, "a.cpp", check=False).stderr.splitlines()
    [error] = [line for line in lines if "error:" in line]
    assert advice in error
    assert len(lines) <= 16
