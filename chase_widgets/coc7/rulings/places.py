"""The route as a living thing: locations, obstacles and forks added in mid-play (M4, M5, H7)."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count, pairwise
from typing import Any, ClassVar, Self

from ...core.actions import Ruling
from ...core.errors import ChaseError
from ...core.notation import dashed, flag, option, word
from ...core.scenario import validate
from ...core.words import the
from ..building import Builder, read_line
from ..route import Barrier, Exit, Hazard, Location, Obstacle
from ..rules.base import difficulty_option
from ..rules.crossing import usual_exit
from ..scenario import UNNAMED
from ..track import Track
from . import terrain
from .people import remove_person

GROUP = "The route"
SAME = "same"  # as the setting of the newest location


def _between(track: Track, after: str, before: str) -> Exit:
    """The passage that `--after` and `--before` name."""
    ends = [track.location(name) for name in (after, before) if name]
    if min(ends) < 0:
        raise ChaseError(
            "The ground behind the route stays clear (E3). Choose a place on the route."
        )
    exits = [exit for exit in track.exits(ends[0]) if exit.passage > 0]
    if after and before:
        found = [exit for exit in exits if exit.to == ends[1]]
        found.sort(key=lambda exit: bool(track.way(exit.passage).obstacle))  # a clear one first
        where = f"between {the(after)} and {the(before)}"
    else:
        found = [exit for exit in exits if exit.forward == bool(after)]
        where = f"on that side of {the(after or before)}"
    if not found:
        raise ChaseError(f"There is no passage {where}. Add a location or a branch first.")
    return found[0]


def open_end(track: Track, at: int) -> int | None:
    """The line that ends here, if no way leads on."""
    if at < 0 or any(exit.forward for exit in track.exits(at)):
        return None
    return next(n for n, line in enumerate(track.setup.lines) if line.stops[-1] == at)


@dataclass(frozen=True)
class _Addition(Ruling[Track]):
    group = GROUP

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        """As in add barrier gate after yard hp 10. A word with no value after it is a name's."""
        named = [f"--{key}" for key in ("after", "before", "skill", "difficulty", "damage", "hp")]
        last = next((n for n, word in enumerate(words) if word.startswith("--")), len(words)) - 1
        known = [flag for flag in named if flag in flags]
        return [*dashed(words[:last], known), *words[last:]] if last > 0 else words


_AFTER: dict[str, Any] = {"names": "location", "also": ("--at", "--from")}
_BEFORE: dict[str, Any] = {"names": "location", "also": ("--to",)}


@dataclass(frozen=True)
class AddLocation(_Addition):
    """Add a location: at the end of the route, or between two others."""

    verb = "add location"
    name: str = word("NAME", "what it is called", "")
    after: str = option("PLACE", "what it follows; the end of the route, if left out", **_AFTER)
    before: str = option("PLACE", "what it leads to", **_BEFORE)
    safe: bool = flag("a quarry who reaches it escapes")
    foot_only: bool = flag("no vehicle can enter")
    random: str = option(
        "SETTING",
        "roll for a hazard on the way, with names to fit; the same setting, if none is given",
        choices=(*terrain.SETTINGS, SAME),
    )
    past: bool = flag("it lies beyond the obstacle in that passage, not short of it")

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        words = super().tidy(words, flags)
        for n, (typed, following) in enumerate(pairwise([*words, "--"]), 1):
            if typed == "--random" and following.startswith("--"):
                return [*words[:n], SAME, *words[n:]]
        return words

    def play(self, track: Track) -> Self:
        setup, builder, me = track.setup, Builder(track.setup), track.decider()
        taken, obstacle = setup.taken, None
        names = (UNNAMED.format(n) for n in count(len(setup.locations) + 1))
        name = self.name or next(name for name in names if name not in taken)
        driving, setting = any(person.drives for person in track.people), self.random
        if setting == SAME:
            setting = terrain.setting_of(list(track.route.ids)[-1], driving)[0]
        if setting:
            name = self.name or terrain.location_name(setting, taken, setup.issued)
            question = terrain.Terrain(setup.tables.terrain_floors())
            if difficulty := track.roll(question, me or track.people[0], "the terrain", "H7"):
                obstacle = terrain.hazard(setting, difficulty, taken, setup.issued, driving)
        location = validate(
            Location, {"location": name, "safe": self.safe, "foot_only": self.foot_only}
        )
        line = (
            open_end(track, track.location(self.after)) if self.after else self._usual_line(track)
        )
        if line is None or self.before:
            passage = _between(track, self.after, self.before).passage
            builder.insert(passage, location, obstacle, self.past)
        else:
            builder.extend(line, location, obstacle)
        track.revise(builder.done())
        said = "The route now has {place:the}" + (", past {what:the}." if obstacle else ".")
        track.tell("M5", said, place=location.name, what=obstacle.name if obstacle else "")
        return replace(self, random=setting)

    def _usual_line(self, track: Track) -> int:
        """The one that whoever has the turn is on, if it is open-ended; else the main route."""
        me, lines = track.decider(), track.setup.lines
        on = (line for line in lines if me and me.at in line.stops)
        return open_end(track, next(on, lines[0]).stops[-1]) or 0


@dataclass(frozen=True)
class _AddObstacle(_Addition):
    kind: ClassVar[type[Obstacle]]
    name: str = word("NAME", "what it is")
    after: str = option(
        "PLACE", "what it follows; ahead of whoever has the turn, if left out", **_AFTER
    )
    before: str = option("PLACE", "what it leads to", **_BEFORE)
    skill: str = option("S", "what gets past it: Climb, or Locksmith or Hard STR", suggests="skill")
    difficulty: str = difficulty_option()
    damage: str = option("DICE", "what a failure deals")
    foot_only: bool = flag("no vehicle can pass")
    hidden: bool = flag("keep it from the players' view")

    def play(self, track: Track) -> Self:
        stated: dict[str, Any] = {k: v for k, v in vars(self).items() if v not in (None, "")}
        name, after, before = (stated.pop(key, "") for key in ("name", "after", "before"))
        obstacle = validate(self.kind, {self.verb.split()[1]: name, **stated})
        me = track.decider()
        exit = _between(track, after, before) if after or before else me and usual_exit(track, me)
        if not exit or exit.passage < 0:
            raise ChaseError("Say where it goes, with --after PLACE.")
        if old := track.way(exit.passage).obstacle:
            raise ChaseError(
                f"That passage has {the(old.name)}. Remove it, add a location first, "
                "or name another passage with --after PLACE."
            )
        builder = Builder(track.setup)
        added = builder.obstruct(exit.passage, obstacle).obstacle or obstacle
        track.revise(builder.done())
        rule = "H5" if track.notes.luck_placer else "G1"
        track.notes.luck_placer = ""
        said = "The way to {place:the} now has {what:the}."
        track.tell(rule, said, what=added.name, place=track.route.name(exit.to))
        return self


@dataclass(frozen=True)
class AddHazard(_AddObstacle):
    """Put a hazard between two locations."""

    verb, kind = "add hazard", Hazard


@dataclass(frozen=True)
class AddBarrier(_AddObstacle):
    """Put a barrier between two locations."""

    verb, kind = "add barrier", Barrier
    hp: int | None = option("N", "its hit points, if it can be broken", None)
    opens: bool = flag("passing it opens it for all")


@dataclass(frozen=True)
class Branch(Ruling[Track]):
    """Add a fork, as in branch kitchen -> fire escape -> alley. It rejoins if it ends on a known
    location, and may hold obstacles, written as in a scenario."""

    verb, group = "branch", GROUP
    also = ("fork", "add branch", "add fork")
    path: str = word("PATH", "its locations, with -> between them")
    from_: str = option("PLACE", "where it begins, if the path does not say", names="location")
    to: str = option("PLACE", "where it rejoins, if the path does not say", names="location")
    foot_only: bool = flag("no vehicle can take it")

    def play(self, track: Track) -> Self:
        path = " → ".join(filter(None, (self.from_, self.path, self.to)))
        items, builder = read_line(path), Builder(track.setup)
        if len(items) == 1:
            raise ChaseError("Say where it forks from, as in branch kitchen -> cellar -> alley.")
        if self.foot_only:
            items = [item.but(foot_only=True) for item in items]
        builder.add_line(items)
        track.revise(builder.done())
        first, *rest = map(track.route.name, track.setup.lines[-1].stops)
        said = "A way now forks from {place:the}, to {rest}."
        track.tell("M4", said, place=first, rest=[the(name) for name in rest])
        return replace(self, path=path, from_="", to="")


@dataclass(frozen=True)
class Remove(Ruling[Track]):
    """Take away a person, an obstacle, or an empty location."""

    verb = "remove"
    what: str = word("NAME", "who or what goes", names="removable")

    def play(self, track: Track) -> Self:
        setup, builder = track.setup, Builder(track.setup)
        track.tell("G1", "Removed: {what}.", what=self.what)
        if self.what in track.names("person"):
            remove_person(track, track.person(self.what))
        elif self.what in setup.obstacles:
            builder.obstruct(setup.obstacles[self.what], None)
            track.revise(builder.done())
        elif self.what in setup.route.ids:
            self._clear_out(track, at := setup.route.ids[self.what])
            builder.remove(at)
            track.revise(builder.done())
        else:
            track.littered()[self.what].litter = None
        return self

    def _clear_out(self, track: Track, at: int) -> None:
        setup = track.setup
        users = [p.name for p in track.people if p.at == at]
        users += [
            f"the {v}"
            for v in track.vehicles.values()
            if at in (track.parked_at(v), v.origin.location)
        ]
        if not track.notes.first:
            users += [
                p.name for p in track.people if p.sheet.at and setup.location(p.sheet.at) == at
            ]
            users += ["the start"] * bool(setup.start and setup.location(setup.start) == at)
        if users:
            raise ChaseError(f"{the(self.what)} is needed by {users[0]}. Move that first.")
