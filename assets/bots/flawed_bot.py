#!/usr/bin/env python3
"""A Territory bot that rings castles and builds lattice, with one weakness of your choice.

    plyground territory arena "python3 flawed_bot.py idle" greedy --out run.jsonl
    plyground territory diagnose run.jsonl

    idle     its last mason never gets an order
    opening  its masons only walk, toward the far corner, for the first fifth of the match
    ending   its masons walk home for the last fifth
    walls    it builds beside opposing masons first, however often they demolish the wall

Without an argument it is mended.
"""

import json
import random
import sys
from collections import deque

FLAWS = ("idle", "opening", "ending", "walls")
STAY, MOVE, BUILD, DEMOLISH = range(4)
POND, CASTLE = 1, 2
OURS, THEIRS = 1, 2
STEPS = {1: (-1, -1), 2: (0, -1), 3: (1, -1), 4: (1, 0), 5: (1, 1), 6: (0, 1), 7: (-1, 1), 8: (-1, 0)}
SIDES = (2, 4, 6, 8)


def cells_of(rows):
    return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}


def step(cell, direction):
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def our_masons(board):
    numbers = cells_of(board["masons"])
    return sorted((cell for cell in numbers if numbers[cell] > 0), key=numbers.get)


class Turn:
    def __init__(self, request, flaw):
        board = request["state"]["board"]
        self.structures, self.walls, self.masons, self.land = (
            cells_of(board[key]) for key in ("structures", "walls", "masons", "territories")
        )
        self.flaw = flaw
        self.taken = set()  # by the masons that have their orders
        rng = random.Random(request["seed"])
        self.tie_break = {cell: rng.random() / 2 for cell in self.structures}
        self.jobs = {cell: self.worth(cell) for cell in self.structures}

    def worth(self, cell):
        """How many turns' walk a wall here is worth; None if it is not wanted."""
        held = self.walls[cell] == OURS or self.land[cell] & OURS
        if held or self.masons[cell] < 0 or self.structures[cell] == CASTLE:
            return None
        sides = [step(cell, side) for side in SIDES]
        if any(self.masons.get(side, 0) < 0 for side in sides):
            return 6 if self.flaw == "walls" else None
        if any(self.structures.get(side) == CASTLE and not self.land[side] & OURS for side in sides):
            return 2
        return 0 if sum(cell) % 2 == 0 else None

    def walks(self, start):
        """For each cell in reach: how far it is, and the direction of the first step."""
        found = {start: (0, 0)}
        queue = deque([start])
        while queue:
            cell = queue.popleft()
            turns, first = found[cell]
            for direction in STEPS:
                to = step(cell, direction)
                barred = self.structures.get(to, POND) == POND or self.walls[to] == THEIRS
                if to in found or barred or self.masons[to] or to in self.taken:
                    continue
                found[to] = (turns + 1, first or direction)
                queue.append(to)
        return found

    def move(self, start, direction):
        if not direction:
            return STAY, 0
        self.taken.add(step(start, direction))
        return MOVE, direction

    def walk_to(self, start, goal):
        walks = self.walks(start)
        nearest = min(walks, key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))
        return self.move(start, walks[nearest][1])

    def work(self, start):
        choices = []
        for stand, (turns, first) in self.walks(start).items():
            for side in SIDES:
                job = step(stand, side)
                if self.jobs.get(job) is not None:
                    cost = turns + (self.walls[job] == THEIRS) - self.jobs[job] + self.tie_break[job]
                    choices.append((cost, job, first, side))
        if not choices:
            return STAY, 0
        _, job, first, side = min(choices)
        self.jobs[job] = None
        if first:
            return self.move(start, first)
        return DEMOLISH if self.walls[job] == THEIRS else BUILD, side


def answer(request, flaw):
    turn = Turn(request, flaw)
    board = request["state"]["board"]
    share_played = (request["turn"] - 1) / request["match"]["turns"]
    homes = our_masons(request["match"]["board"])
    actions = []
    for mason, home in zip(our_masons(board), homes):
        if flaw == "idle" and home == homes[-1]:
            kind, direction = STAY, 0
        elif flaw == "opening" and share_played < 0.2:
            far_x = 0 if 2 * home[0] > board["width"] else board["width"] - 1
            far_y = 0 if 2 * home[1] > board["height"] else board["height"] - 1
            kind, direction = turn.walk_to(mason, (far_x, far_y))
        elif flaw == "ending" and share_played >= 0.8:
            kind, direction = turn.walk_to(mason, home)
        else:
            kind, direction = turn.work(mason)
        actions.append({"type": kind, "dir": direction})
    return {"turn": request["turn"], "actions": actions}


chosen = sys.argv[1] if len(sys.argv) > 1 else None
if chosen not in (None, *FLAWS):
    sys.exit(f"There is no weakness called {chosen!r}. There are: {', '.join(FLAWS)}.")
for line in sys.stdin:
    print(json.dumps(answer(json.loads(line), chosen)), flush=True)
