# Each mason walks to a castle and walls it in.
# Each turn brings one line of JSON, and we print one.
# We are always team 1, whose masons are positive.
import json
import sys
from collections import deque

STAY, MOVE, BUILD, DEMOLISH = range(4)
POND, CASTLE = 1, 2
OURS, THEIRS = 1, 2
# Masons move in all directions, and work in the even ones.
STEPS = {1: (-1, -1), 2: (0, -1), 3: (1, -1), 4: (1, 0),
         5: (1, 1), 6: (0, 1), 7: (-1, 1), 8: (-1, 0)}


def around(board, x, y):
    for direction, (dx, dy) in STEPS.items():
        if 0 <= x + dx < board["width"] and 0 <= y + dy < board["height"]:
            yield direction, x + dx, y + dy


def work_at(board, x, y):
    """What is left to do on the four sides of a cell."""
    for direction, u, v in around(board, x, y):
        if direction % 2 == 1 or board["structures"][v][u] == CASTLE:
            continue
        if board["walls"][v][u] == THEIRS:
            return DEMOLISH, direction
        if board["walls"][v][u] != OURS and board["masons"][v][u] >= 0:
            return BUILD, direction
    return None


def nearest_castle(board, start, taken):
    """A breadth-first search. Gives the castle, and the first step to it."""
    first_step = {start: 0}
    queue = deque([start])
    while queue:
        x, y = cell = queue.popleft()
        is_castle = board["structures"][y][x] == CASTLE
        if is_castle and cell not in taken and work_at(board, x, y):
            return cell, first_step[cell]
        for direction, u, v in around(board, x, y):
            blocked = (board["structures"][v][u] == POND
                       or board["walls"][v][u] == THEIRS
                       or board["masons"][v][u] != 0)
            if not blocked and (u, v) not in first_step:
                first_step[u, v] = first_step[cell] or direction
                queue.append((u, v))
    return start, 0


for line in sys.stdin:
    request = json.loads(line)
    board = request["state"]["board"]
    masons = sorted((number, x, y)
                    for y, row in enumerate(board["masons"])
                    for x, number in enumerate(row) if number > 0)
    actions, marks, taken = [], [], set()
    for number, x, y in masons:
        (u, v), step = nearest_castle(board, (x, y), taken)
        taken.add((u, v))
        kind, direction = (MOVE, step) if step else work_at(board, x, y) or (STAY, 0)
        actions.append({"type": kind, "dir": direction})
        # Standard error appears beside the turn, and marks on the board.
        print(f"mason {number}: target ({u}, {v})", file=sys.stderr)
        marks.append({"x": u, "y": v, "color": "green"})
        if step:
            marks.append({"x": x, "y": y, "to": {"x": u, "y": v}})
    reply = {"turn": request["turn"], "actions": actions, "marks": marks}
    print(json.dumps(reply), flush=True)
