"""A student's saved work: one small JSON file, rewritten whole after each change."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock

from simcourse.boards.folders import course_folder
from simlib.common.text import decode
from simlib.errors import RecordError, SimlibError, TooLargeError

FORMAT, VERSION = "sim-and-six work", 1
FILE_NAME = "my-work.json"
LARGEST_FILE = 2_000_000
LONGEST_NAME = 60


@dataclass(frozen=True)
class Work:
    """`activities` maps a name such as "1.partner" to {"done": ..., "state": ...}."""

    name: str = ""
    activities: dict[str, dict[str, Any]] = field(default_factory=dict)

    def is_done(self, key: str) -> bool:
        return key in self.activities and self.activities[key]["done"] is True

    def state(self, key: str) -> Any:
        return self.activities.get(key, {}).get("state")

    def with_newer(self, newer: "Work") -> "Work":
        """Both together. Where they differ the newer wins, unless only this one is finished."""
        kept = {
            key: self.activities[key]
            for key in self.activities
            if self.is_done(key) and not newer.is_done(key)
        }
        return Work(newer.name or self.name, self.activities | newer.activities | kept)

    def to_bytes(self) -> bytes:
        whole = {
            "format": FORMAT,
            "version": VERSION,
            "name": self.name,
            "activities": self.activities,
        }
        return json.dumps(whole).encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Work":
        if len(data) > LARGEST_FILE:
            raise TooLargeError(f"A work file can be {LARGEST_FILE:,} bytes. This is larger.")
        text = decode(data)
        try:
            # Going round twice replaces any half of an emoji, which could not be shown.
            whole = json.loads(
                json.dumps(json.loads(text), ensure_ascii=False).encode(errors="replace")
            )
        except (ValueError, RecursionError):
            if FORMAT in text or not text.strip():
                raise RecordError(
                    "This work file is damaged: part of it is missing or changed."
                ) from None
            whole = None
        if not isinstance(whole, dict) or whole.get("format") != FORMAT:
            raise RecordError(
                f"This is not a Sim and SIX work file. Look for one like {FILE_NAME}."
            )
        version, name, activities = (whole.get(key) for key in ("version", "name", "activities"))
        if isinstance(version, int) and version > VERSION:
            raise RecordError("This work file is from a newer Sim and SIX. Open it with that one.")
        if not (
            version == VERSION
            and isinstance(name, str)
            and isinstance(activities, dict)
            and all(
                isinstance(one, dict) and {"done", "state"} <= one.keys()
                for one in activities.values()
            )
        ):
            raise RecordError("This work file is damaged: its parts are not where they belong.")
        return cls(name[:LONGEST_NAME], activities)


class WorkFile:
    """The work on disk. If the disk fails us, work carries on in memory and `trouble` says why."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.trouble = ""
        self._work = Work()
        self._unsaved = Work()
        self._turn = RLock()

    def read(self) -> Work:
        with self._turn:
            try:
                self._read()
            except (OSError, SimlibError) as cause:
                self._complain(cause)
            return self._work

    def is_done(self, key: str) -> bool:
        return self.read().is_done(key)

    def state(self, key: str) -> Any:
        return self.read().state(key)

    def keep(self, key: str, state: Any, done: bool) -> None:
        entry = {key: {"done": done, "state": state}}
        self._change(lambda work: replace(work, activities=work.activities | entry))

    def rename(self, name: str) -> None:
        if len(name) > LONGEST_NAME:
            raise TooLargeError(f"A name can be {LONGEST_NAME} characters long.")
        self._change(lambda work: replace(work, name=name.strip()))

    def load(self, data: bytes) -> Work:
        """Add the work in a downloaded file. What it replaces is copied aside first."""
        loaded = Work.from_bytes(data)
        self._change(lambda work: work.with_newer(loaded), backup=True)
        return loaded

    def _read(self) -> None:
        if self.path and self.path.exists():
            with self.path.open("rb") as file:
                stored = Work.from_bytes(file.read(LARGEST_FILE + 1))
            self._work = Work(
                self._unsaved.name or stored.name, stored.activities | self._unsaved.activities
            )

    def _change(self, change: Callable[[Work], Work], backup: bool = False) -> None:
        with self._turn:
            if self.path is None:
                self._work = change(self._work)
                return
            try:
                # Another lesson's kernel may be saving too, so read afresh while holding a lock.
                with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=2):
                    self._read()
                    after = change(self._work)
                    if backup and any(
                        after.activities[key] != old for key, old in self._work.activities.items()
                    ):
                        write_whole(spare_name(self.path), self._work)
                    write_whole(self.path, after)
                self._work, self._unsaved, self.trouble = after, Work(), ""
            except (OSError, SimlibError) as cause:
                self._work, self._unsaved = change(self._work), change(self._unsaved)
                self._complain(cause)

    def _complain(self, cause: OSError | SimlibError) -> None:
        why = (
            f"The folder cannot be written to ({cause.strerror or 'it is locked'})."
            if isinstance(cause, OSError)
            else f"{cause} It has been left as it is: rename it to start a new one."
        )
        self.trouble = f"Your work is not being saved in {FILE_NAME}. {why} "
        self.trouble += "Carry on, and choose Download my work before you leave."


def write_whole(path: Path, work: Work) -> None:
    """Write beside the file and then swap, so that a crash leaves the old one whole."""
    data = work.to_bytes()
    if len(data) > LARGEST_FILE:
        raise TooLargeError(f"A work file can be {LARGEST_FILE:,} bytes, and this one is full.")
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(data)
    draft.replace(path)


def spare_name(path: Path) -> Path:
    number = 1
    while (spare := path.with_stem(f"{path.stem}-before-load-{number}")).exists():
        number += 1
    return spare


def my_file() -> WorkFile:
    """This folder's work file. SIMLIB_WORK names another, or is "off" to keep nothing."""
    return _file_at(os.environ.get("SIMLIB_WORK") or FILE_NAME)


@cache
def _file_at(setting: str) -> WorkFile:
    # The teacher's notebooks keep a file of their own, which holds the tournament.
    folder = course_folder() if Path.cwd().name == "python" else Path.cwd()
    return WorkFile(None if setting == "off" else folder / setting)
