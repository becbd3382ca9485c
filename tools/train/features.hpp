// engine/advice/fair/features.py, which says what each feature means.
#pragma once

#include "table.hpp"

enum Status { HOME, HIDDEN, PLACED, BARE_HEAD, LOW_HEAD, HIGH_HEAD, IN_REACH, OUT_OF_REACH };
constexpr int PAIRS = 36;
constexpr int FAMILIES = 0, TWINS = FAMILIES + 4 * PAIRS * PAIRS, DUE = TWINS + 13 * PAIRS * 3;
constexpr int HEADS = DUE + 5 * 8 * 8 * 3, TALON = HEADS + 13 * 7 * 6;
constexpr int COUNTS = TALON + 24 * 3 * 7 * 7, COUNT_TABLE = 22 * 25;
constexpr int FEATURES = COUNTS + 10 * COUNT_TABLE;

struct Features {
  int indexes[128];
  int size = 0;
  void add(int index) { indexes[size++] = index; }
};

struct Prospects {
  Cards could_move = 0, could_reach;

  Prospects(const Table& table, const State& state, const Talon& talon, Cards fits, Cards reach)
      : could_reach(reach) {
    Cards up = state.up, home = state.home, places = state.free_places();
    for (int round = 0; round < 6; round++) {
      Cards going = (next_in_suit(home) | ACES) & ~home & (could_reach | (up & places));
      Cards coming = fits & could_reach & ~up, fresh = (going | coming) & ~could_move;
      could_move |= going | coming | (fits & state.dealt);
      if (!fresh) break;
      home |= going;
      up |= coming;
      fits |= pairs(coming) >> 4;
      if (table.draw == 1) continue;
      for (int i = 0, gone = 0; i < talon.size; i++) {
        if (gone > 1 || (gone && i % 3 == 0)) could_reach |= talon.cards[i];
        if (!(talon.cards[i] & could_move)) continue;
        if (i) could_reach |= talon.cards[i - 1];
        gone++;
      }
    }
  }
};

inline int unordered(int a, int b) {
  return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

inline Features features(const Table& table, const State& state) {
  Features found;
  Foundations homes(state.home);
  Talon talon = table.talon_cards(state.talon);
  int gaps = table.gaps(state);
  Cards hidden = table.hidden, reach = table.within_reach(state);
  Cards fits = state.free_places() >> 4 | (gaps ? KINGS : 0), playable = fits | homes.due;
  auto [could_move, could_reach] = Prospects(table, state, talon, fits, reach);

  int status[52] = {}, blockers[52];
  each(hidden, [&](Cards c) { status[place(c)] = HIDDEN; });
  each(state.up, [&](Cards c) { status[place(c)] = PLACED; });
  each(state.talon, [&](Cards c) { status[place(c)] = c & reach ? IN_REACH : OUT_OF_REACH; });
  each(state.dealt, [&](Cards c) {
    int depth = table.depth[place(c)];
    status[place(c)] = depth == 0 ? BARE_HEAD : depth < 3 ? LOW_HEAD : HIGH_HEAD;
  });
  for (Cards suit : SUITS)
    each(suit, [&](Cards c) { blockers[place(c)] = std::min(2, count(hidden & suit & (c - 1))); });
  auto outs = [&](Cards card) { return count(hidden & pairs(card) << 4); };

  for (int i = 0; i < 52; i += 2) {
    int twins = unordered(status[i], status[i + 1]), height = i / 4;
    if (!twins) continue;
    if (height < 12) {
      int band = (height >= 2) + (height >= 5) + (height >= 9);
      found.add(FAMILIES + (band * PAIRS + twins) * PAIRS + unordered(status[i + 4], status[i + 5]));
    }
    int freedom = fits >> i & 1 ? 2 : could_move >> i & 3 ? 1 : 0;
    found.add(TWINS + (height * PAIRS + twins) * 3 + freedom);
  }

  each(homes.due, [&](Cards card) {
    for (int distance = 0; card && distance < 5; distance++, card = next_in_suit(card)) {
      int next = next_in_suit(card) ? status[place(next_in_suit(card))] : HOME;
      found.add(DUE + ((distance * 8 + status[place(card)]) * 8 + next) * 3 + blockers[place(card)]);
    }
  });

  int deepest = 0;
  each(state.dealt, [&](Cards card) {
    int i = place(card);
    int outlook = card & fits ? 5 : card & could_move ? 4 : blockers[i] == 1 ? 3 : outs(card);
    found.add(HEADS + (i / 4 * 7 + std::min(table.depth[i], 6)) * 6 + outlook);
    deepest = std::max(deepest, std::min(table.depth[i], 6));
  });

  for (int i = 0, before = 6; table.draw > 1 && i < talon.size; i++) {
    Cards card = talon.cards[i];
    int blocked = blockers[place(card)];
    int kind = !blocked ? 2 : outs(card) ? 3 : blocked == 1 ? 4 : 5;
    if (card & could_move) kind = 1;
    if (card & playable) kind = card & homes.due && place(card) < 12 ? 6 : 0;
    int access = card & reach ? 0 : card & could_reach ? 1 : 2;
    found.add(TALON + ((i * 3 + access) * 7 + kind) * 7 + before);
    before = kind;
  }

  Cards waiting = table.covering & state.dealt;
  int down = count(hidden), turning = std::min(table.depth[place(table.lifted(state))], 6);
  int welcome = count(hidden & playable);
  int welcome_later = count(hidden & pairs(could_move & state.talon) >> 4 & ~fits);
  auto [low, high] = std::minmax_element(homes.heights, homes.heights + 4);
  int counts[10][2] = {
      {down, talon.size},
      {down, turning},
      {down, std::min(welcome, 10)},
      {down, std::min(welcome + welcome_later, 14)},
      {down, std::min(count(could_move & waiting), 4)},
      {std::min(gaps, 3) * 5 + count(KINGS & hidden), count(KINGS & waiting)},
      {0, (deepest * 7 + count(waiting)) * 7 + turning},
      {std::min(count(could_move & state.talon), 12), talon.size},
      {std::min(*low, 7), *high},
      {talon.size % 3, count(state.talon & ~could_reach)},
  };
  for (int i = 0; i < 10; i++) found.add(COUNTS + i * COUNT_TABLE + counts[i][0] * 25 + counts[i][1]);
  return found;
}
