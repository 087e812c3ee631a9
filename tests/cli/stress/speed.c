// A right solution of Speed, as a contestant might write it. mistakes.mjs makes wrong ones from it.
#include <stdio.h>
#include <string.h>

enum { IDLE, FLIP, RIGHT, LEFT, DRAW, BACK };
enum { NONE = -1 };

typedef struct {
  int cards[52], count, next, unplayed, hand[4];
  int job, card, slot, began, due;
} Robot;

static Robot robots[2];
static int piles[2], now;

static int power(int card) { return card; }

static int fits(int card, int top) {
  int low = (card < top ? card : top) / 4, high = (card < top ? top : card) / 4;
  return high - low == 1 || high - low == 12;
}

static int pick(Robot* r, int top) {
  int best = NONE;
  for (int s = 0; s < 4; s++) {
    if (r->hand[s] == NONE || !fits(r->hand[s], top)) continue;
    if (best == NONE || power(r->hand[s]) < power(r->hand[best])) best = s;
  }
  return best;
}

static void begin(Robot* r, int job, int ms) {
  r->job = job;
  r->began = now;
  r->due = now + ms;
}

static void lift(Robot* r, int slot) {
  r->slot = slot;
  r->card = r->hand[slot];
  r->hand[slot] = NONE;
}

static void flip(Robot* r) {
  int from = NONE;
  for (int s = 0; s < 4; s++) {
    if (r->hand[s] != NONE && from == NONE) from = s;
  }
  if (r->next < r->count) {
    r->card = r->cards[r->next++];
  } else {
    lift(r, from);
  }
  begin(r, FLIP, 500);
}

static int draw(Robot* r) {
  int gap = 0;
  while (gap < 4 && r->hand[gap] != NONE) gap++;
  if (gap == 4 || r->next == r->count) return 0;
  r->slot = gap;
  r->card = r->cards[r->next++];
  begin(r, DRAW, 300);
  return 1;
}

static int move(Robot* r) {
  int right = pick(r, piles[r - robots]), left = pick(r, piles[1 - (r - robots)]);
  if (right == NONE && left == NONE) return 0;
  int goes_right = right != NONE;
  lift(r, goes_right ? right : left);
  begin(r, goes_right ? RIGHT : LEFT, goes_right ? 500 : 700);
  return 1;
}

static int decide(Robot* r) { return r->job != IDLE || draw(r) || move(r); }

static void complete(Robot* r) {
  if (r->job == IDLE || r->due > now) return;
  if (r->job == DRAW || r->job == BACK) {
    r->hand[r->slot] = r->card;
  } else {
    piles[(r - robots) ^ (r->job == LEFT)] = r->card;
    r->unplayed--;
  }
  r->job = IDLE;
}

static int a_wins(Robot* a, Robot* b) {
  flip(a);
  flip(b);
  while (a->unplayed > 0 && b->unplayed > 0) {
    now = b->job == IDLE || (a->job != IDLE && a->due < b->due) ? a->due : b->due;
    Robot* loser = NULL;
    int lag = a->due - b->due;
    if ((a->job == RIGHT && b->job == LEFT) || (a->job == LEFT && b->job == RIGHT)) {
      loser = a->job == LEFT ? b : a;
      if (lag != 0) loser = lag < 0 ? b : a;
      begin(loser, BACK, 500);
    }
    complete(a);
    complete(b);
    if (a->unplayed == 0 || b->unplayed == 0) break;
    if (decide(a) + decide(b) == 0) {
      flip(a);
      flip(b);
    }
  }
  return a->unplayed == b->unplayed ? power(a->card) > power(b->card) : a->unplayed == 0;
}

static int read_robot(Robot* r) {
  const char *suits = "CDHS", *ranks = "23456789XJQKA";
  char word[3];
  memset(r, 0, sizeof *r);
  if (scanf("%d", &r->count) != 1) return 0;
  for (int i = 0; i < r->count && scanf("%2s", word) == 1; i++) {
    r->cards[i] = 4 * (strchr(ranks, word[1]) - ranks) + (strchr(suits, word[0]) - suits);
  }
  for (int s = 0; s < 4; s++) r->hand[s] = s < r->count ? r->cards[r->next++] : NONE;
  return r->unplayed = r->count;
}

int main(void) {
  while (read_robot(&robots[0]) && read_robot(&robots[1])) {
    now = 0;
    puts(a_wins(&robots[0], &robots[1]) ? "A wins." : "B wins.");
  }
  return 0;
}
