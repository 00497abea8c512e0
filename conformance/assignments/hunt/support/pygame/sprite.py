"""Sprites and their groups."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any


class Sprite:
    def __init__(self, *groups: Group) -> None:
        self.__groups: list[Group] = []
        self.add(*groups)

    def add(self, *groups: Group) -> None:
        for group in groups:
            if self not in group.members:
                group.members[self] = None
                self.__groups.append(group)

    def remove(self, *groups: Group) -> None:
        for group in groups:
            if self in group.members:
                del group.members[self]
                self.__groups.remove(group)

    def kill(self) -> None:
        Sprite.remove(self, *self.__groups)

    def groups(self) -> list[Group]:
        return list(self.__groups)

    def alive(self) -> bool:
        return bool(self.__groups)

    def update(self, *args: Any, **kwargs: Any) -> None:
        pass


def each(sprites: Any) -> list[Sprite]:
    return [sprites] if isinstance(sprites, Sprite) else [sprite for part in sprites for sprite in each(part)]


class Group:
    def __init__(self, *sprites: Any) -> None:
        self.members: dict[Sprite, None] = {}
        self.add(*sprites)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self.members)

    def sprites(self) -> list[Sprite]:
        return list(self.members)

    def add(self, *sprites: Any) -> None:
        for sprite in each(sprites):
            Sprite.add(sprite, self)

    def remove(self, *sprites: Any) -> None:
        for sprite in each(sprites):
            Sprite.remove(sprite, self)

    def empty(self) -> None:
        self.remove(self)

    def update(self, *args: Any, **kwargs: Any) -> None:
        for sprite in self:
            sprite.update(*args, **kwargs)

    def draw(self, surface: Any) -> None:
        pass


def collide_rect(a: Any, b: Any) -> bool:
    return bool(a.rect.colliderect(b.rect))


def spritecollide(sprite: Sprite, group: Group, dokill: bool, collided: Any = None) -> list[Sprite]:
    hit = [other for other in group if (collided or collide_rect)(sprite, other)]
    for other in hit if dokill else ():
        other.kill()
    return hit


def spritecollideany(sprite: Sprite, group: Group, collided: Any = None) -> Sprite | None:
    return next(iter(spritecollide(sprite, group, False, collided)), None)
