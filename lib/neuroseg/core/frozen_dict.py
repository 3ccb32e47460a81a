"""A read-only mapping that can be pickled and hashed, unlike `types.MappingProxyType`."""

from typing import Any, NoReturn


class FrozenDict[Key, Value](dict[Key, Value]):
    """A `dict` whose mutating methods raise `TypeError`."""

    __slots__ = ()

    def _reject_mutation(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("A FrozenDict is read-only.")

    __setitem__ = __delitem__ = __ior__ = _reject_mutation
    clear = pop = popitem = setdefault = update = _reject_mutation

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
