// Each mason walks to a castle and walls it in.
// Each turn brings one line of JSON, and we print one.
// We are always team 1, whose masons are positive.
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

enum { STAY, MOVE, BUILD, DEMOLISH };
const int POND = 1, CASTLE = 2, OURS = 1, THEIRS = 2;
// A mason moves in directions 1 to 8, and works in the even ones.
const int DX[] = {0, -1, 0, 1, 1, 1, 0, -1, -1};
const int DY[] = {0, -1, -1, -1, 0, 1, 1, 1, 0};

using Cell = pair<int, int>;
using Grid = vector<vector<int>>;
Grid structures, walls, masons;

bool inside(int x, int y) {
  return y >= 0 && y < (int)walls.size() && x >= 0 && x < (int)walls[0].size();
}

// What is left to do on the four sides of a cell: a type and a direction.
pair<int, int> work_at(int x, int y) {
  for (int dir = 2; dir <= 8; dir += 2) {
    int u = x + DX[dir], v = y + DY[dir];
    if (!inside(u, v) || structures[v][u] == CASTLE) continue;
    if (walls[v][u] == THEIRS) return {DEMOLISH, dir};
    if (walls[v][u] != OURS && masons[v][u] >= 0) return {BUILD, dir};
  }
  return {STAY, 0};
}

// A breadth-first search. Gives the castle, and the first step to it.
pair<Cell, int> nearest_castle(Cell start, const set<Cell>& taken) {
  map<Cell, int> first_step{{start, 0}};
  for (queue<Cell> open({start}); !open.empty(); open.pop()) {
    auto [x, y] = open.front();
    int step = first_step[{x, y}];
    bool is_free = structures[y][x] == CASTLE && !taken.count({x, y});
    if (is_free && work_at(x, y).first != STAY) return {{x, y}, step};
    for (int dir = 1; dir <= 8; dir++) {
      int u = x + DX[dir], v = y + DY[dir];
      if (!inside(u, v) || structures[v][u] == POND) continue;
      if (walls[v][u] == THEIRS || masons[v][u] != 0) continue;
      if (first_step.insert({{u, v}, step ? step : dir}).second) open.push({u, v});
    }
  }
  return {start, 0};
}

// Enough JSON for a request: where a key's value starts, and a grid of numbers.
size_t value_of(const string& line, const string& key, size_t from = 0) {
  return line.find('"' + key + "\":", from) + key.size() + 3;
}

Grid grid_at(const string& line, size_t at) {
  Grid grid;
  for (at++; line[at - 1] != ']' || line[at] != ']'; at++) {
    if (line[at] == '[') grid.emplace_back();
    bool starts_number = line[at] != '[' && (line[at - 1] == '[' || line[at - 1] == ',');
    if (starts_number) grid.back().push_back(stoi(line.substr(at, 3)));
  }
  return grid;
}

string place(int x, int y) { return "\"x\":" + to_string(x) + ",\"y\":" + to_string(y); }

int main() {
  for (string line; getline(cin, line);) {
    size_t state = value_of(line, "state");
    int turn = stoi(line.substr(value_of(line, "turn", state), 9)) + 1;
    structures = grid_at(line, value_of(line, "structures", state));
    walls = grid_at(line, value_of(line, "walls", state));
    masons = grid_at(line, value_of(line, "masons", state));
    map<int, Cell> ours;
    for (int y = 0; inside(0, y); y++) {
      for (int x = 0; inside(x, y); x++) {
        if (masons[y][x] > 0) ours[masons[y][x]] = {x, y};
      }
    }

    string actions, marks;
    set<Cell> taken;
    for (auto [number, cell] : ours) {
      auto [x, y] = cell;
      auto [target, step] = nearest_castle(cell, taken);
      auto [u, v] = target;
      taken.insert(target);
      auto [type, dir] = step ? pair<int, int>(MOVE, step) : work_at(x, y);
      actions += ",{\"type\":" + to_string(type) + ",\"dir\":" + to_string(dir) + "}";
      // Standard error appears beside the turn, and marks on the board.
      cerr << "mason " << number << ": target (" << u << ", " << v << ")\n";
      marks += ",{" + place(u, v) + ",\"color\":\"green\"}";
      if (step) marks += ",{" + place(x, y) + ",\"to\":{" + place(u, v) + "}}";
    }
    cout << "{\"turn\":" << turn << ",\"actions\":[" << actions.substr(1) << "],\"marks\":["
         << marks.substr(1) << "]}" << endl;
  }
}
