#version 300 es
// The Territory board, after the article's drawing: darker ponds, white stars for castles, a
// square frame for a wall, a hexagon for a mason, and a translucent cross for territory, the two
// teams' crosses offset so that both show. Shapes are distance fields, sharp at any size.
// web/views/territory/board/shading.cpp writes the inputs.
precision highp float;
precision highp int;

in vec2 v_uv;
out vec4 colour;

uniform vec2 u_size;
// A texel a cell: red holds the flags below, green what they were a turn before, blue the
// team, from 1, of a mason that the editor has put there, and alpha whether any other is near.
uniform highp sampler2D u_data;
uniform vec4 u_params[32];

const int kPond = 1;
const int kCastle = 2;
const int kWall = 4;        // team 1's; team 2's is the next bit
const int kTerritory = 16;  // likewise
const int kEnclosed = 64;   // likewise

const int kStateParam = 0;  // x: how far the turn has played, from 0 to 1; y: masons a team
const int kGroundParam = 1;
const int kLineParam = 2;
const int kPondParam = 3;
const int kStarParam = 4;
const int kInkParam = 5;
const int kTeamParam = 6;   // two colours
const int kMasonParam = 8;  // six a team, each centre in cells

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

void draw_territory(ivec2 flags, vec2 point, int team) {
  float owned = presence(flags, kTerritory << team);
  if (owned == 0.0) return;
  vec3 ink = u_params[kTeamParam + team].rgb;
  // Territory that an opened ring has left behind is paler than what is enclosed now.
  paint(ink, owned * (0.1 + 0.16 * presence(flags, kEnclosed << team)), -1.0);
  vec2 offset = abs(point - (team == 0 ? -0.11 : 0.11));
  paint(ink, 0.36 * owned, min(offset.x, offset.y) - 0.045 * owned);
}

void draw_wall(ivec2 flags, vec2 point, int team) {
  float built = presence(flags, kWall << team);
  if (built == 0.0) return;
  vec3 ink = u_params[kTeamParam + team].rgb;
  float outline = box(point, vec2(0.44 * (0.6 + 0.4 * built)), 0.1);
  paint(mix(u_params[kGroundParam].rgb, ink, 0.3), 0.55 * built, outline);
  // Team 2's frame has a round opening, so that the teams differ in more than colour.
  float opening = team == 0 ? box(point, vec2(0.28), 0.02) : box(point, vec2(0.3), 0.2);
  paint(ink, built, max(outline, -opening));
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
  for (int team = 0; team < 2; ++team) draw_territory(flags, point, team);
  for (int team = 0; team < 2; ++team) draw_wall(flags, point, team);
  bool is_castle = (flags.x & kCastle) != 0;
  if (is_castle) draw_castle(point, 0.33);

  vec4 texel = texelFetch(u_data, cell, 0);
  int placed = int(texel.b * 255.0 + 0.5);
  if (placed != 0) draw_mason(point, placed - 1);
  bool occupied = placed != 0;
  int masons = texel.a > 0.0 ? int(u_params[kStateParam].y) : 0;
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
