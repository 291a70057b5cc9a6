"""Pretty-printers for rankring's containers. Load them with gdb's `source` command.

They only read memory, so they also work on a core dump.
"""

from collections.abc import Iterator

import gdb.printing

import gdb


def base_named(derived: gdb.Type, name: str) -> gdb.Type | None:
    """The type itself or the first base of it that is an instance of this template."""
    found = derived.strip_typedefs()
    while not (found.name or "").startswith(f"rankring::detail::{name}<"):
        bases = [field.type for field in found.fields() if field.is_base_class and field.type]
        if not bases:
            return None
        found = bases[0].strip_typedefs()
    return found


def leaves(frame: gdb.Value) -> Iterator[gdb.Value]:
    """Pointers to the leaves of a tree, in order."""
    level = [frame["root"]] if frame["root"] else []
    for _ in range(int(frame["height"])):
        pool = frame["nodes"]["pools_"]["branches"]
        branch = pool.type.strip_typedefs().template_argument(0)
        assert isinstance(branch, gdb.Type)
        branches = [node.cast(branch.pointer()) for node in level]
        level = [at["values_"][slot] for at in branches for slot in range(int(at["used"]))]
    return (node.cast(frame["first"].type) for node in level)


def intervals(leaf: gdb.Value) -> Iterator[str]:
    sums = leaf["counts_"]["sums_"]
    zero = 16 // sums[0].type.sizeof - 1
    for slot in range(int(leaf["used"])):
        first = int(leaf["values_"][slot])
        last = first + int(sums[zero + slot + 1] - sums[zero + slot]) - 1
        yield f"{first}..{last}" if last > first else str(first)


def element_of(entry: gdb.Value) -> gdb.Value:
    is_stable = base_named(entry.type, "stable_entry") is not None
    return entry["box_"]["element"] if is_stable else entry["element_"]


def elements(leaf: gdb.Value, first: int) -> Iterator[gdb.Value | str]:
    header = base_named(leaf.type.target(), "unit_leaf")
    if header is None:
        yield from intervals(leaf)
        return
    entry_type = header.template_argument(0)
    assert isinstance(entry_type, gdb.Type)
    entries = (leaf + 1).cast(entry_type.pointer())
    keyed = base_named(leaf.type.target(), "keyed_leaf") is not None
    for slot in range(first, int(leaf["used"])):
        yield element_of(entries[int(leaf["order_"][slot])]) if keyed else entries[slot]


class Container:
    def __init__(self, value: gdb.Value) -> None:
        self.name = str(value.type.strip_typedefs().tag).partition("<")[0]
        tree = value["store_"]["tree_"]
        self.frame = tree["frame_"]
        self.headroom = int(tree["headroom_"]) if base_named(tree.type, "deque_tree") else 0
        self.size = int(self.frame["total"]["count"]) - self.headroom

    def to_string(self) -> str:
        text = f"{self.name} of size {self.size}"
        if "weighted" in self.name:
            text += f", total weight {int(self.frame['total']['weight'])}"
        return text

    def display_hint(self) -> str:
        return "map" if self.name.endswith("_map") else "array"

    def children(self) -> Iterator[tuple[str, gdb.Value | str]]:
        each = (
            element
            for number, leaf in enumerate(leaves(self.frame))
            for element in elements(leaf, 0 if number else self.headroom)
        )
        for position, element in enumerate(each):
            if self.display_hint() == "map" and isinstance(element, gdb.Value):
                yield f"key {position}", element["first"]
                yield f"value {position}", element["second"]
            else:
                yield f"[{position}]", element


class Ring:
    def __init__(self, value: gdb.Value) -> None:
        self.value = value

    def to_string(self) -> str:
        return f"rankring::ring at position {int(self.value['position_'])}"

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        yield "container", self.value["container_"]


class OptionalRank:
    def __init__(self, value: gdb.Value) -> None:
        self.rank = value["rank_"]

    def to_string(self) -> str:
        is_absent = int(self.rank) == 256**self.rank.type.sizeof - 1
        return "rankring::optional_rank " + ("absent" if is_absent else str(int(self.rank)))


printers = gdb.printing.RegexpCollectionPrettyPrinter("rankring")
printers.add_printer("optional_rank", "^rankring::optional_rank<.*>$", OptionalRank)
printers.add_printer("ring", "^rankring::ring<.*>$", Ring)
printers.add_printer(
    "container",
    "^rankring::((weighted_)?sequence|(interval_)?ranking|(flat_)?(ranked|weighted)_map)<.*>$",
    Container,
)
gdb.printing.register_pretty_printer(None, printers, replace=True)
