#version 300 es
// The Territory board. Walls that touch, at a side or a corner, join into a rampart with a tower at
// each end: square and crenellated for team 1, round and smooth for team 2. Territory is tinted up
// to its rampart and hatched, a direction for each team. Shapes are distance fields, sharp at any size.
// web/views/territory/board/shading.cpp writes the inputs.
precision highp float;
precision highp int;

in vec2 v_uv;
out vec4 colour;

uniform vec2 u_size;
// A texel a cell: red holds the flags below, and green what they were a turn before. Blue holds the
// team, from 1, of a mason that the editor has put there, and kTower; alpha whether a mason is near.
uniform highp sampler2D u_data;
uniform vec4 u_params[32];

const int kPond = 1;
const int kCastle = 2;
const int kWall = 4;        // team 1's; team 2's is the next bit
const int kTerritory = 16;  // likewise
const int kEnclosed = 64;   // likewise
const int kTower = 4;       // the next bit is the turn before

const int kStateParam = 0;  // x: how far the turn has played, from 0 to 1; y: masons a team
const int kGroundParam = 1;
const int kLineParam = 2;
const int kPondParam = 3;
const int kStarParam = 4;
const int kInkParam = 5;
const int kTeamParam = 6;   // two colours
const int kWallParam = 8;   // likewise
const int kMasonParam = 10;  // six a team, each centre in cells

const float kPi = 3.14159265;

ivec2 board_size;
float pixel;  // in cells

ivec2 flags_at(ivec2 cell) {
  if (any(lessThan(cell, ivec2(0))) || any(greaterThanEqual(cell, board_size))) return ivec2(0);
  return ivec2(texelFetch(u_data, cell, 0).rg * 255.0 + 0.5);
}

// From 0 to 1: how much of a flag shows while it comes or goes.
float presence(ivec2 flags, int flag) {
  return mix(float((flags.y & flag) != 0), float((flags.x & flag) != 0), u_params[kStateParam].x);
}

void paint(vec3 ink, float opacity, float outside) {
  colour.rgb = mix(colour.rgb, ink, opacity * clamp(0.5 - outside / pixel, 0.0, 1.0));
}

float box(vec2 point, vec2 half_size, float radius) {
  vec2 beyond = abs(point) - half_size + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// The point moved by the symmetries of a regular polygon into the wedge beside the positive x axis.
vec2 fold(vec2 point, float corners) {
  float wedge = 2.0 * kPi / corners;
  float angle = abs(mod(atan(point.y, point.x + 1e-6) + 0.5 * wedge, wedge) - 0.5 * wedge);
  return length(point) * vec2(cos(angle), sin(angle));
}

float hexagon(vec2 point, float apothem) {
  vec2 folded = fold(point, 6.0);
  vec2 beyond = vec2(folded.x - apothem, max(folded.y - apothem * tan(kPi / 6.0), 0.0));
  return beyond.x > 0.0 ? length(beyond) : beyond.x;
}

float star(vec2 point, float radius) {
  vec2 from_tip = fold(vec2(-point.y, point.x), 5.0) - vec2(radius, 0.0);
  vec2 edge = 0.47 * radius * vec2(cos(kPi / 5.0), sin(kPi / 5.0)) - vec2(radius, 0.0);
  float along = clamp(dot(from_tip, edge) / dot(edge, edge), 0.0, 1.0);
  return length(from_tip - along * edge) * sign(from_tip.x * edge.y - from_tip.y * edge.x);
}

// Neighbouring ponds merge into one body of water, rounded only at its outer corners.
void draw_pond(ivec2 cell, vec2 point) {
  ivec2 toward = ivec2(step(0.0, point)) * 2 - 1;
  vec2 joined = vec2(flags_at(cell + ivec2(toward.x, 0)).x & kPond,
                     flags_at(cell + ivec2(0, toward.y)).x & kPond);
  paint(u_params[kPondParam].rgb, 1.0, box(point, 0.5 + joined, 0.2));
}

// The four cells round the corner that is nearest to a place. No other can reach it.
struct Quarter {
  vec2 point;    // from the cell's centre, mirrored to lie toward that corner
  ivec4 now;     // the flags of the cell, and of those beside, above or below, and across from it
  ivec4 before;
  int towers;
};

Quarter quarter_at(vec2 place) {
  ivec2 cell = clamp(ivec2(place), ivec2(0), board_size - 1);
  vec2 point = place - vec2(cell) - 0.5;
  ivec2 toward = ivec2(step(0.0, point)) * 2 - 1;
  ivec2 a = flags_at(cell);
  ivec2 b = flags_at(cell + ivec2(toward.x, 0));
  ivec2 c = flags_at(cell + ivec2(0, toward.y));
  ivec2 d = flags_at(cell + toward);
  return Quarter(abs(point), ivec4(a.x, b.x, c.x, d.x), ivec4(a.y, b.y, c.y, d.y),
                 int(texelFetch(u_data, cell, 0).b * 255.0 + 0.5));
}

bvec4 flagged(ivec4 flags, int flag) { return notEqual(flags & flag, ivec4(0)); }

// The flags that tint a point. A wall takes those of the enclosed land on that side of its rampart.
int land_at(vec2 point, ivec4 flags, int team) {
  bvec4 wall = flagged(flags, kWall << team);
  if (!wall.x) return flags.x;
  int side = wall.y && wall.z ? flags.w : wall.y || (!wall.z && point.y > point.x) ? flags.z : flags.y;
  return (side & (kEnclosed << team)) != 0 ? side : 0;
}

void draw_territory(Quarter quarter, vec2 place, int team) {
  ivec2 flags = ivec2(land_at(quarter.point, quarter.now, team),
                      land_at(quarter.point, quarter.before, team));
  float owned = presence(flags, kTerritory << team);
  if (owned == 0.0) return;
  vec3 ink = u_params[kTeamParam + team].rgb;
  // Territory that an opened ring has left behind is paler than what is enclosed now.
  paint(ink, owned * (0.13 + 0.14 * presence(flags, kEnclosed << team)), -1.0);
  float stripes = pixel > 0.05 ? 2.0 : 4.0;
  float across = (place.x + (team == 0 ? place.y : -place.y)) * stripes;
  paint(ink, 0.26 * owned, abs(fract(across) - 0.5) / stripes * 0.707 - max(0.014, 0.5 * pixel));
}

// x: how far a point is from the rampart's middle line; y: how far along it, in steps between walls.
vec2 middle_line(vec2 point, bvec4 wall) {
  vec2 nearest = vec2(wall.x ? length(point) : 1.0, 0.0);
  if (wall.x && wall.y && point.y < nearest.x) nearest = point.yx;
  if (wall.x && wall.z && point.x < nearest.x) nearest = point;
  float apart = abs(point.x - point.y);
  float sum = point.x + point.y;
  if (wall == bvec4(true, false, false, true)) nearest = vec2(0.707 * apart, 0.5 * sum);
  if (wall == bvec4(false, true, true, false)) nearest = vec2(0.707 * (1.0 - sum), 0.5 + 0.5 * apart);
  return nearest;
}

// x: the distance to the rampart's outline; y: to that of the pale stones on its top.
vec2 rampart(vec2 point, ivec4 flags, bool has_tower, int team) {
  bvec4 wall = flagged(flags, kWall << team);
  vec2 line = middle_line(point, wall);
  vec2 shape = vec2(all(wall) ? -0.2 : line.x - 0.19, 0.25);
  // A parapet along both edges, where pixels allow.
  float along = (abs(fract(line.y * 4.0) - 0.5) - 0.25) / 4.0;
  if (team == 0 && pixel < 0.05) shape.y = max(abs(line.x - 0.12) - 0.045, -along);
  if (team == 1 && pixel < 0.05) shape.y = abs(line.x - 0.13) - 0.02;
  if (!wall.x) return min(shape, 0.25);
  float radius = has_tower ? 0.33 : 0.235;
  float tower = team == 0 ? box(point, vec2(radius), 0.04) : length(point) - radius - 0.03;
  return min(vec2(min(shape.x, tower), min(max(shape.y, -tower), tower + 0.135)), 0.25);
}

// A wall that is being built or demolished grows from, or shrinks to, its middle line.
vec2 rampart_at(Quarter quarter, int team) {
  return mix(rampart(quarter.point, quarter.before, (quarter.towers & 2 * kTower) != 0, team),
             rampart(quarter.point, quarter.now, (quarter.towers & kTower) != 0, team),
             u_params[kStateParam].x);
}

// Seen a little from the south, so that they have a face. They are duller than the masons on them.
void draw_ramparts(Quarter quarter, vec2 place) {
  Quarter above = quarter_at(place - vec2(0.0, 0.1));
  for (int team = 0; team < 2; ++team) {
    vec3 stone = u_params[kWallParam + team].rgb;
    float foot = rampart_at(above, team).x;
    vec2 top = rampart_at(quarter, team);
    paint(vec3(0.0), 0.16 * smoothstep(0.08, -0.02, foot), -1.0);
    paint(stone * 0.6, 1.0, min(foot, top.x));
    paint(stone, 1.0, top.x + max(0.015, 0.5 * pixel));
    paint(mix(stone, vec3(1.0), 0.4), 1.0, top.y);
  }
}

void draw_castle(vec2 point, float radius) {
  float outline = star(point - vec2(0.0, 0.025), radius) - 0.02;
  paint(u_params[kInkParam].rgb, 0.6, outline - max(0.025, pixel));
  paint(u_params[kStarParam].rgb, 1.0, outline);
}

// Team 1's hexagon stands on a corner, and team 2's on a side.
void draw_mason(vec2 point, int team) {
  if (dot(point, point) > 0.4) return;
  float outline = hexagon(team == 0 ? point : point.yx, 0.29) - 0.06;
  float shadow = smoothstep(0.14, -0.04, length(point - vec2(0.0, 0.05)) - 0.37);
  paint(vec3(0.0), 0.3 * shadow, -1.0);
  paint(u_params[kStarParam].rgb, 1.0, outline - max(0.045, pixel));
  paint(u_params[kTeamParam + team].rgb * (0.94 - 0.2 * point.y), 1.0, outline);
}

void main() {
  board_size = textureSize(u_data, 0);
  pixel = float(board_size.x) / u_size.x;
  vec2 place = v_uv * vec2(board_size);
  ivec2 cell = min(ivec2(place), board_size - 1);
  vec2 point = place - vec2(cell) - 0.5;
  ivec2 flags = flags_at(cell);

  colour = u_params[kGroundParam];
  if ((flags.x & kPond) != 0) draw_pond(cell, point);
  paint(u_params[kLineParam].rgb, u_params[kLineParam].a,
        0.5 + min(point.x, point.y) - max(pixel, 0.02));
  Quarter quarter = quarter_at(place);
  for (int team = 0; team < 2; ++team) draw_territory(quarter, place, team);
  draw_ramparts(quarter, place);
  bool is_castle = (flags.x & kCastle) != 0;
  if (is_castle) draw_castle(point, 0.33);

  int placed = quarter.towers % kTower;
  if (placed != 0) draw_mason(point, placed - 1);
  bool occupied = placed != 0;
  int masons = texelFetch(u_data, cell, 0).a > 0.0 ? int(u_params[kStateParam].y) : 0;
  for (int team = 0; team < 2; ++team) {
    for (int mason = 0; mason < masons; ++mason) {
      vec2 centre = u_params[kMasonParam + 6 * team + mason].xy;
      draw_mason(place - centre, team);
      occupied = occupied || distance(centre, place - point) < 0.2;
    }
  }
  // A mason hides the castle, so it shows again in a corner.
  if (is_castle && occupied) draw_castle(point - vec2(-0.29, 0.28), 0.16);
}
