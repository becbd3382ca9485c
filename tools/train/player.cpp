// engine/advice/fair/player.py, with the learning rule. `native.py` calls the functions at the end.
#include <cmath>

#include "features.hpp"

struct Effort {
  int usual, most;  // Positions to expand; and the most, while nothing has been found.
};

// Python fills it in, as `native.Player`.
struct Player {
  double* weights;
  double* errors;  // For each weight, a fading sum of its squared errors.
  Effort effort, glance;
  int shortlist;  // How many candidates to look deeper at.
};

struct Candidate {
  double chance;
  State state;
};

// A set of states that can be emptied at once, as every search starts by doing.
class Met {
  static constexpr int BITS = 17;
  struct Slot {
    State state;
    uint64_t search;
  };
  std::vector<Slot> slots = std::vector<Slot>(1 << BITS);
  uint64_t search = 0;

 public:
  void clear() { search++; }

  bool add(const State& state) {
    uint64_t hash = 0;
    for (Cards part : {state.dealt, state.home, state.talon, state.waste})
      hash = (hash ^ hash >> 29 ^ part) * 0x9E3779B97F4A7C15;
    for (size_t i = hash >> (64 - BITS);; i = (i + 1) % slots.size()) {
      if (slots[i].search != search) {
        slots[i] = {state, search};
        return true;
      }
      if (slots[i].state == state) return false;
    }
  }
};
static Met met;

static double chance(const Player& player, const Features& found) {
  double sum = 0;
  for (int i = 0; i < found.size; i++) sum += player.weights[found.indexes[i]];
  return 1 / (1 + std::exp(-sum));
}

static bool likelier(const Candidate& a, const Candidate& b) { return a.chance > b.chance; }

// The ways to turn one more card over, best first.
static std::vector<Candidate> candidates(const Player& player, const Table& table, Effort effort) {
  std::vector<Candidate> found;
  std::vector<State> queue, children;
  auto meet = [&](const State& state) {
    if (!met.add(state)) return;
    if (table.lifted(state)) {
      found.push_back({chance(player, features(table, state)), state});
    } else {
      queue.push_back(state);
    }
  };
  met.clear();
  meet(table.settled(table.start));
  for (int i = 0; i < std::ssize(queue); i++) {
    if (i >= (found.empty() ? effort.most : effort.usual)) break;
    if (std::ssize(found) >= 2 * effort.usual) break;
    table.children(queue[i], children);
    for (const State& child : children) meet(child);
  }
  std::stable_sort(found.begin(), found.end(), likelier);
  return found;
}

// Whether a table with nothing face down can be won.
static bool can_finish(const Table& table, Effort effort) {
  if (table.draw == 1) return true;
  std::vector<State> stack{table.settled(table.start)}, children;
  auto left = [](const State& state) { return 2 * count(state.talon) - count(state.home); };
  met.clear();
  met.add(stack[0]);
  for (int i = 0; i < effort.most && !stack.empty(); i++) {
    State state = stack.back();
    stack.pop_back();
    if (!state.talon) return true;
    table.children(state, children);
    std::stable_sort(children.begin(), children.end(),
                     [&](const State& a, const State& b) { return left(a) > left(b); });
    for (const State& child : children)
      if (met.add(child)) stack.push_back(child);
  }
  return false;
}

static double deeper(const Player& player, const Table& table, const Candidate& candidate) {
  double sum = 0;
  each(table.hidden, [&](Cards card) {
    Table next = table.turning_up(candidate.state, card);
    if (!next.covering) {
      sum += can_finish(next, player.glance);
    } else if (auto found = candidates(player, next, player.glance); !found.empty()) {
      sum += found[0].chance;
    }
  });
  return 0.25 * candidate.chance + 0.75 * (sum / count(table.hidden));
}

// The best candidate's chance becomes its deeper one, if the player looks deeper.
static std::vector<Candidate> ranked(const Player& player, const Table& table) {
  auto found = candidates(player, table, player.effort);
  if (player.shortlist && std::ssize(found) > 1) {
    found.resize(std::min<size_t>(found.size(), player.shortlist));
    for (Candidate& candidate : found) candidate.chance = deeper(player, table, candidate);
    std::stable_sort(found.begin(), found.end(), likelier);
  }
  return found;
}

// Walk a game backwards, moving each choice's chance towards what came of it.
static void learn(const Player& player, const std::vector<Features>& game, bool won, double rate) {
  double target = won;
  for (auto chosen = game.rbegin(); chosen != game.rend(); chosen++) {
    double said = chance(player, *chosen), error = target - said;
    for (int i = 0; i < chosen->size; i++) {
      int index = chosen->indexes[i];
      player.errors[index] = 0.9999 * player.errors[index] + error * error;
      player.weights[index] += rate * error / std::sqrt(1 + player.errors[index]);
    }
    target = (target + said) / 2;
  }
}

extern "C" {

int feature_count() { return FEATURES; }

// The chance of the best way to turn a card over.
double best_chance(const Player* player, const Table* table) {
  auto found = ranked(*player, *table);
  return found.empty() ? 0 : found[0].chance;
}

// Play to the end, learning at `rate`. Only this function knows which card is `under` which.
bool play(const Player* player, const Table* start, const Cards* under, double rate) {
  Table table = *start;
  std::vector<Features> game;
  while (table.covering) {
    auto found = ranked(*player, table);
    if (found.empty()) break;
    const State& chosen = found[0].state;
    game.push_back(features(table, chosen));
    table = table.turning_up(chosen, under[place(table.lifted(chosen))]);
  }
  bool won = !table.covering && can_finish(table, player->effort);
  if (rate) learn(*player, game, won, rate);
  return won;
}
}
