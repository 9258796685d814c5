// Rows of fields on their way to and from banrye. This follows ../tracing.py, which explains it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace banrye {

typedef __int128 Number;  // It holds both signed and unsigned 64-bit values.
typedef long long Site;
enum Kind { NUMBERS, LETTERS, CHOICE };

inline std::string written(Number value) {
  std::string digits = std::to_string((unsigned long long)(value < 0 ? -value : value));
  return value < 0 ? "-" + digits : digits;
}

inline Number scan_number(const char *&at) {
  while (*at == ' ' || *at == '\n') at++;
  int sign = *at == '-' ? -1 : 1;
  if (sign < 0) at++;
  Number value = 0;
  while (*at >= '0' && *at <= '9') value = 10 * value + (*at++ - '0');
  return sign * value;
}

// Writes a line for each row. A field is `site kind low high name values...` and ends with a tab.
// A low above its high means that there are no bounds.
class Trace {
 public:
  void add_value(Site site, Kind kind, const std::string &name, Number value, Number low, Number high) {
    Field &field = field_at(site, kind, name, low, high);
    if (low < field.low) field.low = low;
    if (high > field.high) field.high = high;
    field.values += " " + banrye::written(value);
  }

  void add_word(Site site, Kind kind, const std::string &name, const std::string &word, int low, int high) {
    for (const Field &field : row) {
      if (field.site == site) return end_row(), add_word(site, kind, name, word, low, high);
    }
    Field &field = field_at(site, kind, name, low, high);
    for (unsigned char letter : word) field.values += " " + std::to_string(letter);
  }

  void mark(Site site) { field_at(site, NUMBERS, "", 1, 0); }

  void end_row() {
    for (const Field &field : row) {
      lines += std::to_string(field.site) + " " + std::to_string(field.kind) + " ";
      lines += banrye::written(field.low) + " " + banrye::written(field.high) + " ";
      lines += field.name + field.values + "\t";
    }
    if (!row.empty()) lines += "\n";
    row.clear();
  }

  const std::string &written() {
    end_row();
    return lines;
  }

 private:
  struct Field {
    Site site;
    Kind kind;
    Number low, high;
    std::string name, values;
  };
  std::vector<Field> row;
  std::string lines;

  Field &field_at(Site site, Kind kind, std::string name, Number low, Number high) {
    for (Field &field : row) {
      if (field.site == site) return field;
    }
    for (char &letter : name) {
      if ((unsigned char)letter <= ' ') letter = '_';
    }
    row.push_back(Field{site, kind, low, high, name, ""});
    return row.back();
  }
};

// Reads how many values it may give, the number of rows, and then each row: its number of fields,
// and for each of those `site kind count values...`.
class Script {
 public:
  void load(const std::string &text) {
    const char *at = text.c_str();
    allowance = (long long)scan_number(at);
    rows.resize((size_t)scan_number(at));
    for (size_t index = 0; index < rows.size(); index++) {
      rows[index].resize((size_t)scan_number(at));
      for (Field &field : rows[index]) {
        field.site = (Site)scan_number(at);
        field.is_numbers = scan_number(at) == NUMBERS;
        field.values.resize((size_t)scan_number(at));
        for (Number &value : field.values) value = scan_number(at);
        homes[field.site].push_back((long)index);
      }
    }
  }

  // Leaves `value` as it is if the row has none left.
  void next_value(Site site, Kind kind, Number &value) {
    spend(1);
    Field *field = field_for(site, kind == NUMBERS);
    if (field && field->used < field->values.size()) value = field->values[field->used++];
  }

  std::string next_word(Site site) {
    spend(1);
    if (std::count(word_sites.begin(), word_sites.end(), site)) end_row();
    word_sites.push_back(site);
    std::string word;
    if (Field *field = field_for(site, false)) {
      while (field->used < field->values.size()) word += (char)field->values[field->used++];
    }
    return word;
  }

  bool row_has_more() const {
    for (const Field &field : row ? *row : no_row) {
      if (field.used < field.values.size()) return true;
    }
    return false;
  }

  bool has_more(Site site) {
    if (row_has_more()) return true;
    if (next_with(site) < 0) return false;
    row = next_row(site);
    return true;
  }

  void end_row() {
    row = nullptr;
    word_sites.clear();
  }

  void spend(long long count) {
    if ((allowance -= count) < 0) _Exit(3);
  }

 private:
  struct Field {
    Site site = 0;
    bool is_numbers = true, is_claimed = false;
    std::vector<Number> values;
    size_t used = 0;
  };
  typedef std::vector<Field> Row;

  std::vector<Row> rows;
  std::map<Site, std::vector<long>> homes;
  Row *row = nullptr, no_row;
  std::vector<Site> word_sites;  // Those that have read a word in this row.
  long position = -1;
  long long allowance = 0;

  long next_with(Site site) {
    auto found = homes.find(site);
    if (found == homes.end()) return -1;
    auto next = std::upper_bound(found->second.begin(), found->second.end(), position);
    return next == found->second.end() ? -1 : *next;
  }

  Row *next_row(Site site) {
    long index = homes.count(site) ? next_with(site) : position + 1;
    return index < 0 || index >= (long)rows.size() ? &no_row : &rows[position = index];
  }

  Field *field_for(Site site, bool is_numbers) {
    if (!row) row = next_row(site);
    Field *chosen = nullptr;
    for (Field &field : *row) {
      bool is_spare = !field.is_claimed && field.is_numbers == is_numbers && !field.values.empty();
      if (field.site == site || (!chosen && is_spare)) chosen = &field;
    }
    if (chosen) {
      chosen->site = site;
      chosen->is_claimed = true;
    }
    return chosen;
  }
};

}  // namespace banrye
