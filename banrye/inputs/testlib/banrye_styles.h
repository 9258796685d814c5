// The ways in which one site can choose its values. ../plans.py says what each style is for.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "banrye_rows.h"

namespace banrye {

enum Style {
  TINY, SMALL, ANY, EDGY, LOWEST, HIGHEST, ENDS, SAME, CYCLE, RISING, FALLING, SHUFFLED,
  LOWER_HALF, UPPER_HALF, ABOVE, BELOW, ECHO, PATH, STAR, TREE, MIRROR, SNAKE, MARKED, QUOTED
};

inline Number clamped(Number value, Number low, Number high) { return std::max(low, std::min(high, value)); }

// Quick to seed, since every read has dice of its own.
class Dice {
 public:
  Dice(unsigned long long first = 0, unsigned long long second = 0, unsigned long long third = 0) {
    for (unsigned long long part : {first, second, third}) state = roll() ^ part;
  }
  Number between(Number low, Number high) { return low + (Number)roll() % (high - low + 1); }
  bool one_in(int n) { return roll() % n == 0; }

  Number near_zero(Number low, Number high, int reach) {
    Number middle = clamped(0, low, high);
    return between(std::max(low, middle - reach), std::min(high, middle + reach));
  }

  // A value of any magnitude: at either end, around a round number, or anywhere.
  Number edgy(Number low, Number high) {
    if (one_in(4)) return clamped(one_in(3) ? low + between(0, 1) : high - between(0, 1), low, high);
    int base = one_in(3) ? 10 : 2, digits = 0;
    for (Number rest = std::max(high, -low); rest > 0; rest /= base) digits++;
    Number power = 1;
    for (Number count = between(0, digits); count > 0; count--) power *= base;
    Number value = one_in(2) ? power + between(-1, 1) : between(power / base, power);
    if (low < 0 && one_in(2)) value = -value;
    return low <= value && value <= high ? value : between(low, high);
  }

 private:
  unsigned long long state = 0;

  unsigned long long roll() {  // The SplitMix64 generator.
    unsigned long long bits = state += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31);
  }
};

// The ends of edges, one at a time: first a spanning tree, and then pairs that are still free.
class Edges {
 public:
  Number next_end(Style tree, Number vertices, Dice &dice) {
    has_open_edge = !has_open_edge;
    if (!has_open_edge) return to;
    if (vertices < 2) {
      to = 0;
      return 0;
    }
    if (vertices > MOST_VERTICES) vertices = MOST_VERTICES;
    if ((Number)parents.size() < vertices - 1) {
      to = parents.size() + 1;
      parents.push_back((long)(tree == PATH ? to - 1 : tree == STAR ? 0 : dice.between(0, to - 1)));
      return parents.back();
    }
    // Pairs are numbered, and a prime step visits each number once before it starts again.
    Number pairs = vertices * (vertices - 1) / 2, from;
    if (pair < 0) pair = dice.between(0, pairs - 1);
    do {
      pair = (pair + PRIME_STEP) % pairs;
      to = (long long)((1 + sqrtl(1 + 8 * (long double)pair)) / 2);
      from = pair - to * (to - 1) / 2;
    } while (vertices > 2 && parents[(size_t)to - 1] == from);
    return from;
  }

 private:
  enum : long long { MOST_VERTICES = 1000000000, PRIME_STEP = (1LL << 61) - 1 };
  std::vector<long> parents;  // Of each vertex from the second on.
  bool has_open_edge = false;  // Its first end has been given, and `to` is its second.
  Number to = 0, pair = -1;
};

// What has been drawn so far, as far as a style looks at it.
struct Past {
  unsigned long long seed = 0;
  long lines = 0, sizes_read = 0;
  Number size = 0, size_before = 0;  // The last two sizes, which hint at the shape of what follows.
  std::vector<std::pair<Site, Number>> recent;  // The last value of each site, the newest first.
  Edges edges;

  void add(Site site, Number value) {
    size_t at = 0;
    while (at < recent.size() && recent[at].first != site) at++;
    if (at == recent.size()) recent.emplace_back();
    for (; at > 0; at--) recent[at] = recent[at - 1];
    recent[0] = {site, value};
  }

  void add_size(Number value) {
    size_before = sizes_read++ ? size : value;
    size = value;
    edges = Edges();
  }

  // The value of another site. With `back` at 0, it is the one that was read last.
  Number other(Site site, size_t back) const {
    Number value = 0;
    for (const auto &entry : recent) {
      if (entry.first == site) continue;
      value = entry.second;
      if (back-- == 0) break;
    }
    return value;
  }
};

// The values of one site. A letter is a value too: its index in the alphabet.
class Stream {
 public:
  Site site = 0;
  Style style = TINY;
  unsigned variant = 0;  // It settles what a style leaves open, for the whole input.

  // `length` is that of the word, if the value is a letter, and else 0.
  Number next(Style chosen, Number low, Number high, Number length, Dice &dice, Past &past) {
    move_on(past);
    last = clamped(styled(chosen, low, high, length, dice, past), low, high);
    index++;
    column++;
    return last;
  }

  void pin(Number value) {
    last = value;
    is_pinned = true;
  }

 private:
  long index = 0, row = -1, column = 0, width = 0, line = -1, sizes_read = 0;
  Number last = 0;
  bool is_pinned = false;
  std::map<Number, Number> swapped;  // Of a shuffle that is carried out only as far as it is read.

  bool has(int option) const { return variant >> option & 1; }

  // A new size starts a new list or grid, as in the next test case.
  void move_on(const Past &past) {
    if (sizes_read != past.sizes_read && !has(0)) {
      index = 0;
      row = -1;
    }
    sizes_read = past.sizes_read;
    if (line == past.lines && row >= 0) return;
    line = past.lines;
    width = column;
    column = 0;
    row++;
  }

  Number styled(Style chosen, Number low, Number high, Number length, Dice &dice, Past &past) {
    Number span = high - low + 1, before = clamped(past.other(site, 0), low, high);
    switch (chosen) {
      case TINY: return dice.near_zero(low, high, length ? 1 + has(1) : 4);
      case SMALL: return dice.near_zero(low, high, length ? 4 : has(1) ? 12 : 100);
      case EDGY: return dice.edgy(low, high);
      case LOWEST: return low;
      case HIGHEST: return high;
      case ENDS: return (has(1) ? index % 2 : dice.one_in(2)) ? high : low;
      case SAME: return index || is_pinned ? last : Dice(variant).edgy(low, high);
      case CYCLE: return has(1) ? high - index % span : low + index % span;
      case RISING: return low + spread(span, length, dice, past);
      case FALLING: return high - spread(span, length, dice, past);
      case SHUFFLED: return low + unused(span, dice);
      case LOWER_HALF: return within(low, low + (span - 1) / 2, dice);
      case UPPER_HALF: return within(std::min(high, low + (span + 1) / 2), high, dice);
      case ABOVE: return dice.between(before + (has(1) && before < high), has(2) ? high : std::min(high, before + 5));
      case BELOW: return dice.between(has(2) ? low : std::max(low, before - 5), before - (has(1) && before > low));
      case ECHO: return past.other(site, variant / 2 % 3);
      case PATH: case STAR: case TREE: return low + past.edges.next_end(chosen, span, dice);
      case MIRROR: return mirrored(low, high, past);
      case SNAKE: return snaking(low, high);
      case MARKED: return low + marked((int)std::min<Number>(span, MOST_KINDS), length, dice, past);
      default: return dice.between(low, high);
    }
  }

  // The range is cut into a part for each item, so that the values differ if there is room.
  Number spread(Number span, Number length, Dice &dice, const Past &past) const {
    Number count = length ? length : std::max<Number>({1, past.size, past.size_before});
    Number part = index % count, first = span * part / count;
    return dice.between(first, std::max(first, span * (part + 1) / count - 1));
  }

  // Unless the variant allows repeats, no value comes twice until all have come.
  Number within(Number low, Number high, Dice &dice) {
    return has(1) ? dice.between(low, high) : clamped(low + unused(high - low + 1, dice), low, high);
  }

  Number unused(Number span, Dice &dice) {
    Number taken = index % span, chosen = dice.between(taken, span - 1);
    if (!taken) swapped.clear();
    Number value = swapped.count(chosen) ? swapped[chosen] : chosen;
    Number displaced = swapped.count(taken) ? swapped[taken] : taken;
    swapped[chosen] = displaced;
    return value;
  }

  Number mirrored(Number low, Number high, const Past &past) const {
    if (row == column) return 0;
    Dice both(past.seed, std::min(row, column), std::max(row, column));
    if (has(1)) return both.between(low + (high - low + 1) / 2, high);
    return both.near_zero(has(2) ? low : clamped(1, low, high), high, 9);
  }

  // Every other row is a wall with a gap at one end.
  Number snaking(Number low, Number high) const {
    bool is_open = row % 2 == 0 || column == (row % 4 == 1 ? width - 1 : 0);
    return is_open == has(1) ? (has(2) ? low + 1 : high) : low;
  }

  // The variant says which kinds of cell occur exactly once, like a start and a goal.
  enum { MOST_KINDS = 12 };
  int marked(int kinds, Number length, Dice &dice, const Past &past) const {
    Number side = std::max<Number>(1, std::min(past.size, past.size_before));
    Number cells = (length ? length : side) * (has(1) ? 1 : side);
    int common[MOST_KINDS], count = 0, marks = 0;
    for (int kind = 0; kind < kinds; kind++) {
      if (!has(2 + kind)) common[count++] = kind;
    }
    Number start = Dice(past.seed, site).between(0, cells - 1);
    Number step = Dice(past.seed, site, 1).between(1, std::max<Number>(1, cells / std::max(1, kinds - count)));
    for (int kind = 0; kind < kinds; kind++) {
      if (has(2 + kind) && index == (start + step * marks++) % cells) return kind;
    }
    return count ? common[(int)dice.between(0, count - 1)] : 0;
  }
};

}  // namespace banrye
