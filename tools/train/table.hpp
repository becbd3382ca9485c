// The table and the moves worth trying: engine/advice/fair/table.py, and the parts of
// engine/search/klondike that it uses. The comments there explain the method.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

using Cards = uint64_t;  // A bit a card.
constexpr Cards ALL = (1ULL << 52) - 1, ACES = 0xF, KINGS = 0xFULL << 48;
constexpr Cards FIRST_TWINS = ALL / 3, LOW_PAIRS = ALL / 5;

inline int count(Cards cards) { return std::popcount(cards); }
inline int place(Cards card) { return std::countr_zero(card); }
inline Cards lowest(Cards cards) { return cards & -cards; }
inline Cards pairs(Cards cards) { return ((cards | cards >> 1) & FIRST_TWINS) * 3; }

template <class Visit>
void each(Cards cards, Visit visit) {
  for (; cards; cards &= cards - 1) visit(lowest(cards));
}

constexpr Cards next_in_suit(Cards cards) {
  Cards low = cards & LOW_PAIRS;
  return (low << 6 | (cards ^ low) << 2) & ALL;
}

constexpr Cards card_of(int suit, int rank) {
  int red = suit == 1 || suit == 2;
  return 1ULL << (4 * (rank - 1) + 2 * ((red + rank - 1) & 1) + (suit >> 1));
}

constexpr Cards whole_suit(int suit) {
  Cards cards = 0;
  for (int rank = 1; rank <= 13; rank++) cards |= card_of(suit, rank);
  return cards;
}
constexpr Cards SUITS[4] = {whole_suit(0), whole_suit(1), whole_suit(2), whole_suit(3)};

struct State {
  Cards up, dealt, home, talon, waste;
  bool operator==(const State&) const = default;

  Cards free_places() const {
    Cards held = (up & ~dealt) << 4;
    Cards one = (up | up >> 1) & ~(held | held >> 1), two = up & up >> 1 & ~(held & held >> 1);
    return ((one | two) & FIRST_TWINS) * 3;
  }
};

struct Foundations {
  Cards due = 0, safe = 0, back = 0, deep = 0;
  int heights[4];

  explicit Foundations(Cards home) {
    for (int suit = 0; suit < 4; suit++) heights[suit] = count(home & SUITS[suit]);
    for (int suit = 0; suit < 4; suit++) {
      int height = heights[suit], opposite = std::min(heights[suit ^ 1], heights[suit ^ 2]);
      int limit = std::min(opposite + 2, heights[suit ^ 3] + 3);
      if (height < 13) due |= card_of(suit, height + 1);
      if (height < std::min(limit, 13)) safe |= card_of(suit, height + 1);
      if (height > limit) back |= card_of(suit, height);
      if (height > limit + 1) deep |= card_of(suit, height);
    }
  }
};

struct Talon {
  Cards cards[25];
  int size = 0;
};

// All that the player knows. Python fills it in, as `native.Table`.
struct Table {
  State start;
  Cards hidden, covering;
  Cards order[24];
  int depth[52];
  int draw;

  Talon talon_cards(Cards talon) const {
    Talon found;
    for (Cards card : order) {
      found.cards[found.size] = card;
      found.size += (card & talon) != 0;
    }
    return found;
  }

  Cards within_reach(const State& state) const {
    if (draw == 1 || !state.talon) return state.talon;
    auto [cards, size] = talon_cards(state.talon);
    Cards reach = cards[size - 1];
    for (int i = 2; i < size; i += 3) reach |= cards[i];
    if (state.waste)
      for (int i = state.waste - 1; i < size; i += 3) reach |= cards[i];
    return reach;
  }

  int gaps(const State& state) const {
    return 7 - count(covering | state.dealt) - count(state.up & ~state.dealt & KINGS);
  }

  Cards lifted(const State& state) const { return covering & ~state.dealt; }

  State moved(State state, Cards card, bool home) const {
    if (card & state.talon && draw > 1) {
      auto [cards, size] = talon_cards(state.talon);
      int i = std::find(cards, cards + size, card) - cards;
      state.waste = i % 3 == 0 || i == size - 1 ? 0 : i;
    }
    state.dealt &= ~card;
    state.talon &= ~card;
    state.home = home ? state.home | card : state.home & ~card;
    state.up = home ? state.up & ~card : state.up | card;
    return state;
  }

  State settled(State state) const {
    while (true) {
      Cards safe = Foundations(state.home).safe;
      Cards going = draw == 1 ? safe & state.talon : 0;
      if (!going) going = safe & state.up & state.free_places();
      if (lifted(state)) going &= ~(covering & state.dealt);
      if (!going) return state;
      state = moved(state, lowest(going), true);
    }
  }

  // The table once `card` has turned up where `state` lifted a run.
  Table turning_up(const State& state, Cards card) const {
    Table next = *this;
    int under = next.depth[place(card)] = depth[place(lifted(state))] - 1;
    next.hidden ^= card;
    next.covering = (covering & state.dealt) | (under ? card : 0);
    next.start = state;
    next.start.up |= card;
    if (under || !(card & KINGS)) next.start.dealt |= card;
    return next;
  }

  // Every way to build talon cards down to `card`, and then to place it.
  void bridge(const State& state, Cards card, Cards fits, std::vector<State>& ways) const {
    size_t first = ways.size();
    if (card & fits) {
      ways.push_back(state);
    } else {
      each(pairs(card) << 4 & state.talon, [&](Cards up) { bridge(state, up, fits, ways); });
    }
    for (size_t i = first; i < ways.size(); i++) ways[i] = moved(ways[i], card, false);
  }

  void children(const State& state, std::vector<State>& found) const {
    found.clear();
    Cards places = state.free_places(), talon = state.talon, reach = within_reach(state);
    bool gap = gaps(state) > 0;
    Cards fits = places >> 4 | (gap ? KINGS : 0), movers = state.dealt;
    Foundations homes(state.home);
    if (gap || !(KINGS & ((movers & covering) | talon | homes.back))) movers &= covering;
    movers |= (homes.back & ~places) | homes.deep;
    if (draw > 1) {
      each((movers | reach) & fits, [&](Cards c) { found.push_back(moved(state, c, false)); });
      Cards going = homes.due & ((state.up & places) | reach);
      each(going, [&](Cards c) { found.push_back(moved(state, c, true)); });
    } else {
      each(movers, [&](Cards card) { bridge(state, card, fits, found); });
      each(homes.due, [&](Cards card) {
        State ready = state;
        for (; card & talon; card = next_in_suit(card)) ready = moved(ready, card, true);
        size_t first = found.size();
        if (card & state.up & places) {
          found.push_back(ready);
        } else if (Cards twin = pairs(card) & talon; twin && card & state.up) {
          bridge(ready, twin, fits, found);
        }
        for (size_t i = first; i < found.size(); i++) found[i] = moved(found[i], card, true);
      });
    }
    for (State& child : found) child = settled(child);
  }
};
