"""What values reach a phi or select, and folding the new ones that have only one."""

from collections import defaultdict
from typing import cast

from ...ir import Instruction, Select, Value


def choices(selector: Instruction) -> list[Value]:
    return selector.operands[1:] if isinstance(selector, Select) else selector.operands


def single_sources(inputs: dict[Instruction, list[Value]]) -> dict[Value, Value]:
    """Of a graph's nodes, those that one outside value alone reaches, through any cycles."""
    readers = defaultdict(list)
    for node, values in inputs.items():
        for value in values:
            readers[value].append(node)
    sources: dict[Value, list[Value]] = {node: [] for node in inputs}
    pending = [(value, value) for value in readers if value not in inputs]
    while pending:
        reached, source = pending.pop()
        for node in readers[reached]:
            known = sources[node]
            if len(known) < 2 and source not in known:  # Two are as many as we need count.
                known.append(source)
                pending.append((node, source))
    return {node: known[0] for node, known in sources.items() if len(known) == 1}


def fold(selectors: list[Instruction]) -> dict[Value, Value]:
    """Moves their uses to that value and returns it for each. The caller erases them."""
    folded = single_sources({each: choices(each) for each in selectors})
    for each, value in folded.items():
        each.replace_uses_with(value)
    # What is left may still merely repeat another selector, as an inner loop's base does.
    live = set(selectors) - folded.keys()
    pending = selectors
    while pending:
        users: list[Value] = []
        for selector in pending:
            if selector in live and len(values := set(choices(selector)) - {selector}) == 1:
                users += selector.users
                folded[selector] = values.pop()
                selector.replace_uses_with(folded[selector])
                live.remove(selector)
        pending = cast(list[Instruction], list(dict.fromkeys(users)))
    for each, value in reversed(folded.items()):
        folded[each] = folded.get(value, value)
    return folded
