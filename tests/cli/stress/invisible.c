// A right solution of Invisible, as a contestant might write it. mistakes.mjs makes wrong ones.
#include <stdio.h>

enum { JAMMER = -1 };

typedef struct {
  int used[2], mover, passes, height;
  int cards[100], owners[100];  // the stack, from the bottom up
} Table;

static int sizes[2], decks[2][50];
static int known[51][51][2][2], values[51][51][2][2];

static int search(const Table* t);

// What a pass gains for player 1.
static int bank(const Table* t) {
  int points[2] = {0, 0}, blocked[2] = {0, 0};
  for (int k = t->height - 1; k >= 0; k--) {
    int owner = t->owners[k];
    if (t->cards[k] == JAMMER) blocked[1 - owner] = 1;
    if (t->cards[k] != JAMMER && !blocked[owner]) points[owner] += t->cards[k];
  }
  return points[0] - points[1];
}

static int pass(Table t) {
  int gain = bank(&t);
  if (t.height == 0) t.passes++;
  t.mover = 1 - t.mover;
  t.height = 0;
  return gain + search(&t);
}

static int play(Table t) {
  t.cards[t.height] = decks[t.mover][t.used[t.mover]++];
  t.owners[t.height++] = t.mover;
  t.passes = 0;
  t.mover ^= 1;
  return search(&t);
}

static int best(const Table* t) {
  int passing = pass(*t);
  if (t->used[t->mover] == sizes[t->mover]) return passing;
  int playing = play(*t);
  return (playing > passing) == (t->mover == 0) ? playing : passing;
}

static int search(const Table* t) {
  if (t->passes == 2) return 0;
  if (t->height > 0) return best(t);
  int* value = &values[t->used[0]][t->used[1]][t->mover][t->passes];
  if (!known[t->used[0]][t->used[1]][t->mover][t->passes]++) *value = best(t);
  return *value;
}

int main(void) {
  if (scanf("%d %d", &sizes[0], &sizes[1]) != 2) return 1;
  for (int p = 0; p < 2; p++) {
    for (int k = 0; k < sizes[p]; k++) {
      if (scanf("%d", &decks[p][k]) != 1) return 1;
    }
  }
  Table start = {.mover = 0};
  printf("%d\n", search(&start));
  return 0;
}
