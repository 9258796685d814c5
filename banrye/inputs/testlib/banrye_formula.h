// Carries out the formula that gives a site's values. ../formulas.py explains formulas.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "banrye_rows.h"

namespace banrye {

inline Number clamped(Number value, Number low, Number high) { return std::max(low, std::min(high, value)); }

// Quick to seed, since every read has dice of its own.
class Dice {
 public:
  Dice(unsigned long long first = 0, unsigned long long second = 0, unsigned long long third = 0) {
    for (unsigned long long part : {first, second, third}) state = roll() ^ part;
  }
  Number below(Number count) { return (Number)roll() % count; }
  Number between(Number low, Number high) { return low + below(high - low + 1); }
  bool one_in(int n) { return roll() % n == 0; }

 private:
  unsigned long long state = 0;

  unsigned long long roll() {  // The SplitMix64 generator.
    unsigned long long bits = state += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
  }
};

enum Fact { LOW, HIGH, INDEX, ROW, COLUMN, WIDTH, COUNT, ROWS, PREVIOUS, EARLIER, FACTS = EARLIER + 3 };

// The rolls of one site.
struct Chance {
  Dice *dice = nullptr;
  unsigned long long seed = 0, sizes_read = 0;
  std::map<Number, Number> swapped;  // Of a shuffle that goes only as far as it is read.

  Number fixed_roll(Number key, Number count) const { return Dice(seed, sizes_read, key).below(count); }

  Number unused_roll(Number index, Number count) {
    Number taken = index % count, chosen = dice->between(taken, count - 1);
    if (!taken) swapped.clear();
    Number value = swapped.count(chosen) ? swapped[chosen] : chosen;
    Number displaced = swapped.count(taken) ? swapped[taken] : taken;
    swapped[chosen] = displaced;
    return value;
  }
};

class Formula {
 public:
  bool is_random = false;  // Whether other dice may give another value.

  // Reads the number of constants and those, the number of steps and those, and the result's cell.
  void load(const char *&at) {
    cells.resize(FACTS);
    for (Number count = scan_number(at); count > 0; count--) cells.push_back(scan_number(at));
    steps.resize((size_t)scan_number(at));
    for (Step &step : steps) {
      step.symbol = (char)scan_number(at);
      step.left = (size_t)scan_number(at);
      step.right = (size_t)scan_number(at);
      is_random = is_random || step.symbol == 'r' || step.symbol == 'u';
    }
    result = (size_t)scan_number(at);
    cells.resize(cells.size() + steps.size());
  }

  Number value(const Number *facts, Chance &chance) {
    Number *cell = cells.data(), *next = cell + cells.size() - steps.size();
    std::copy(facts, facts + FACTS, cell);
    for (const Step &step : steps) *next++ = operated(step.symbol, cell[step.left], cell[step.right], chance);
    return clamped(cell[result], facts[LOW], facts[HIGH]);
  }

 private:
  struct Step {
    char symbol;
    size_t left, right;
  };
  std::vector<Number> cells;
  std::vector<Step> steps;
  size_t result = 0;

  // Division rounds down, as it does in Python.
  __attribute__((always_inline)) static Number operated(char symbol, Number a, Number b, Chance &chance) {
    switch (symbol) {
      case '+': return a + b;
      case '-': return a - b;
      case '*': return a * b;
      case '/': return (a < 0 ? a - b + 1 : a) / b;
      case '%': return a < 0 ? b - 1 - (-a - 1) % b : a % b;
      case '<': return a < b;
      case '=': return a == b;
      case 'm': return a < b ? a : b;
      case 'M': return a < b ? b : a;
      case '^': return power(a, b);
      case 'w': return wrapped_power(a, b);
      case 'b': return __builtin_popcountll(b);
      case 'd': return digits(a, b);
      case 'r': return chance.dice->below(b);
      case 'f': return chance.fixed_roll(a, b);
      case 'u': return chance.unused_roll(a, b);
      default: abort();
    }
  }

  static Number power(Number base, Number exponent) {
    Number product = 1;
    while (exponent-- > 0) product *= base;
    return product;
  }

  static Number wrapped_power(unsigned long long base, Number exponent) {
    unsigned long long product = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
      if (exponent % 2) product *= base;
    return product % (1ULL << 60);
  }

  static Number digits(Number base, Number number) {
    int count = 0;
    for (Number bound = 1; bound <= number; bound *= base) count++;
    return count;
  }
};

// What has been drawn so far, as far as the facts depend on it.
struct Past {
  unsigned long long seed = 0, sizes_read = 0;
  long lines = 0;
  Number larger_size = 1, smaller_size = 1, last_size = 1;  // The first two are of the last two sizes.
  struct {
    Site site;
    Number value;
  } recent[FACTS - EARLIER + 1] = {};  // The last values of a few different sites, the newest first.

  void add(Site site, Number value) {
    int at = 0;
    while (at < FACTS - EARLIER && recent[at].site != site) at++;
    for (; at > 0; at--) recent[at] = recent[at - 1];
    recent[0] = {site, value};
  }

  void add_size(Number size) {
    size = clamped(size, 1, INT_MAX);
    Number before = sizes_read++ ? last_size : size;
    larger_size = std::max(before, size);
    smaller_size = std::min(before, size);
    last_size = size;
  }

  void recall(Site other_than, Number *earlier) const {
    for (int at = 0, found = 0; found < FACTS - EARLIER; at++, found++) {
      if (at == found && recent[at].site == other_than) at++;
      earlier[found] = recent[at].value;
    }
  }
};

// Keeps the facts of one site up to date.
class Stream {
 public:
  Site site = 0;
  Number facts[FACTS] = {};

  // `length` is that of the word, if the value is a letter, and else 0.
  Number next(Formula &formula, Number low, Number high, Number length, Dice &dice, const Past &past) {
    move_on(past);
    facts[LOW] = low;
    facts[HIGH] = high;
    facts[COUNT] = length ? length : past.larger_size;
    facts[ROWS] = past.smaller_size;
    past.recall(site, facts + EARLIER);
    chance.dice = &dice;
    chance.seed = past.seed;
    facts[PREVIOUS] = formula.value(facts, chance);
    facts[INDEX]++;
    facts[COLUMN]++;
    return facts[PREVIOUS];
  }

 private:
  Chance chance;
  long line = 0;

  // A new size starts a new list or grid, as in the next test case.
  void move_on(const Past &past) {
    if (chance.sizes_read != past.sizes_read) {
      chance.sizes_read = past.sizes_read;
      facts[INDEX] = facts[ROW] = facts[COLUMN] = facts[WIDTH] = 0;
    }
    if (line != past.lines && facts[COLUMN]) {
      facts[WIDTH] = facts[COLUMN];
      facts[COLUMN] = 0;
      facts[ROW]++;
    }
    line = past.lines;
  }
};

}  // namespace banrye
