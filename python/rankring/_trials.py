"""Finding out beforehand whether pickle would refuse an object."""

import pickle
from types import SimpleNamespace


class SeenEnough(Exception):
    pass


class Trial(pickle.Pickler):
    """Writes nothing, and looks at only so many objects: a few may refer to all of a program."""

    def __init__(self, most_objects: int) -> None:
        super().__init__(SimpleNamespace(write=id), pickle.HIGHEST_PROTOCOL)
        self.objects_left = most_objects

    def persistent_id(self, _each: object) -> None:
        self.objects_left -= 1
        if self.objects_left < 0:
            raise SeenEnough


def pickle_refuses(value: object, most_objects: int) -> bool:
    try:
        Trial(most_objects).dump(value)
    except Exception as error:  # an object's own __reduce__ may raise anything
        return not isinstance(error, SeenEnough)
    return False
