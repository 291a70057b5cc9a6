"""A simulated LRU cache, which distances and hit rates are held against."""

from collections import OrderedDict


def hits_of_a_cache(keys, sizes, capacity, admits_all=False):
    """Return whether each request hits. One that is not admitted drops its key, and misses."""
    cache, used, hits = OrderedDict(), 0, []
    for key, size in zip(keys, sizes, strict=True):
        admitted = admits_all or size <= capacity
        hits.append(admitted and key in cache)
        used -= cache.pop(key, 0)
        if admitted:
            cache[key] = size
            used += size
        while used > capacity:
            used -= cache.popitem(last=False)[1]
    return hits
