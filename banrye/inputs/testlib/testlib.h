// banrye's stand-in for the part of testlib that validators use. It shares only the interface.
//
// A validator that is built with it checks an input as usual, unless the first line is a request:
//   #banrye trace    It also prints the rows of fields that it read.
//   #banrye measure  It also prints how it used each site.
//   #banrye replay   Edited rows follow. It takes its values from them, and prints rows and text.
//   #banrye draw     A plan follows. It makes its values up, and prints the uses and the text.
#ifndef BANRYE_TESTLIB_H
#define BANRYE_TESTLIB_H
#define _TESTLIB_H_  // This keeps a copy of the real header, if one is found too, from being read.

// Validators count on testlib to include these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "banrye_draw.h"
#include "banrye_pattern.h"
#include "banrye_rows.h"

// The address that a read returns to tells one site from another, also on a single line.
#define BANRYE_READ __attribute__((noinline))
#define BANRYE_SITE banrye::site_at(__builtin_return_address(0))

enum TResult { _ok, _wa, _pe, _fail };
const char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = '\xff';

namespace banrye {

typedef const std::string &Text;

inline Site site_at(void *address) { return 2 * ((char *)address - (char *)&site_at); }
inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
inline const char *c_text(const char *text) { return text; }
inline const char *c_text(Text text) { return text.c_str(); }

inline std::string formatted(const char *form, va_list values) {
  va_list again;
  va_copy(again, values);
  std::string text(vsnprintf(nullptr, 0, form, again) + 1, '\0');
  va_end(again);
  text.resize(vsnprintf(&text[0], text.size(), form, values));
  return text;
}

inline std::string shown(Text token) { return "'" + token.substr(0, 40) + "'"; }

inline const Pattern &compiled(Text source) {
  static std::map<std::string, Pattern> known;
  auto found = known.find(source);
  return (found != known.end() ? found : known.emplace(source, Pattern(source)).first)->second;
}

inline bool is_integer(Text token) {
  static const Pattern plain("0|-?[1-9][0-9]{0,24}");
  return plain.matches(token);
}

inline Number integer_of(Text token) {
  const char *at = token.c_str();
  return scan_number(at);
}

// One run of a validator. Each read either checks the text, or extends it from a supply.
class Run {
 public:
  void start() {
    char block[1 << 16];
    while (size_t count = fread(block, 1, sizeof block, stdin)) text.append(block, count);
    tracing = take_request("#banrye trace\n");
    measuring = take_request("#banrye measure\n");
    if (take_request("#banrye replay\n")) {
      script.load(text);
      supply = &script;
      tracing = true;
    } else if (take_request("#banrye draw\n")) {
      drawer.load(text);
      drawer.start_attempts();
      supply = &drawer;
      measuring = true;
    }
    if (supply) text.clear();
  }

  void finish() {
    if (!ended) stop("the validator ended before it read the end of the input");
    if (tracing || measuring) report();
  }

  [[noreturn]] void stop(Text message) {
    if (supply) {
      supply->give_up();
      valid = false;
      report();
    }
    long line = 1 + std::count(text.begin(), text.begin() + mark, '\n');
    size_t line_start = mark ? text.rfind('\n', mark - 1) + 1 : 0;
    fprintf(stderr, "line %ld, column %zu: %s\n", line, mark - line_start + 1, message.c_str());
    fflush(stderr);
    _Exit(3);
  }

  void keep_rule() {
    if (valid) progress++;
  }

  void break_rule(Text message) {
    if (!supply) stop(message);
    valid = false;
    supply->break_rule();
  }

  Number integer(Site site, Number low, Number high, Text name) {
    Number value;
    if (supply) {
      value = clamped(supply->integer(site, low, high), low, high);
      if (low > high) break_rule("");
      text += written(value);
    } else {
      std::string token = next_token(name);
      if (!is_integer(token)) stop(called(name) + " must be a plain integer, got " + shown(token));
      value = integer_of(token);
      if (value < low || value > high) {
        stop(called(name) + " must be from " + written(low) + " to " + written(high) + ", got " + token);
      }
    }
    if (tracing) trace.add_value(site, NUMBERS, name, value, low, high);
    if (measuring) usage.add(site, Usage::NUMBER, name, value, low, high);
    return value;
  }

  std::string word(Site site, const Pattern *pattern, Text name) {
    std::string token = supply ? put_token(supply->word(site, pattern, false)) : next_token(name);
    measure_length(site, token, pattern, name);
    return checked(site, token, pattern, name);
  }

  std::string line(Site site, const Pattern *pattern, Text name) {
    std::string content;
    if (supply) {
      content = supply->word(site, pattern, true);
      text += content;
    } else {
      mark = at;
      while (at < text.size() && text[at] != '\n' && text.compare(at, 2, "\r\n")) {
        if (text[at] == '\r' && at + 1 < text.size()) at++;  // testlib drops a stray one too.
        content += text[at++];
      }
    }
    measure_length(site, content, pattern, name);
    checked(site, content, pattern, name);
    expect('\n', "the end of the line");
    return content;
  }

  double real(Site site, const Pattern &form, double low, double high, int decimals, Text name) {
    std::string token = supply ? put_token(supply->real(site, form, low, high, decimals)) : next_token(name);
    double value = atof(checked(site, token, &form, name).c_str());
    if (token.find_first_of("0123456789") >= token.find_first_of("eE") || value < low || value > high) {
      break_rule(called(name) + " is out of its range, got " + shown(token));
    }
    return value;
  }

  char character(Site site) {
    Number value;
    if (supply) {
      value = (unsigned char)supply->character(site);
      text += (char)value;
    } else {
      value = (unsigned char)peek();
      mark = at;
      at = std::min(at + 1, text.size());
    }
    if (tracing) trace.add_value(site, LETTERS, "", value, 1, 0);
    if (measuring) usage.add(site, Usage::WORD, "", 0, 0, 0);
    if (value == '\n') end_row();
    return (char)value;
  }

  void expect(char wanted, Text what) {
    if (supply) {
      text += wanted;
    } else {
      mark = at;
      if (peek() != wanted) stop("expected " + what);
      at++;
    }
    if (wanted == '\n') end_row();
  }

  char peek() {
    if (supply) return supply->row_has_more() ? ' ' : '\n';
    return at < text.size() ? text[at] : EOFC;
  }

  bool at_end(Site site) {
    bool more = supply ? supply->has_more(site) : at < text.size();
    if (more && tracing) trace.mark(site);
    if (more && measuring) usage.add(length_key(site), Usage::ROUNDS, "", 1, 1, INT_MAX);
    return !more;
  }

  bool at_end_after_blanks(Site site) {
    if (!supply) skip_blanks();
    if (at_end(site)) return true;
    skip_blanks();
    return false;
  }

  void expect_end() {
    mark = at;
    if (!supply && at < text.size()) stop("expected the end of the input");
    ended = true;
  }

  void skip_blanks() {
    if (supply && !text.empty() && !is_blank(text.back())) text += ' ';
    while (!supply && is_blank(peek())) expect(peek(), "");
  }

  void step_back() {
    if (supply) return break_rule("");
    if (at) at--;
  }

 private:
  std::string text;
  size_t at = 0, mark = 0;  // The next character, and the one that an error points to.
  bool tracing = false, measuring = false, valid = true, ended = false;
  long progress = 0;  // The rules that held before any was broken.
  Trace trace;
  Usage usage;
  Script script;
  Drawer drawer;
  Supply *supply = nullptr;

  static std::string called(Text name) { return name.empty() ? "a value" : name; }

  bool take_request(Text request) {
    if (text.compare(0, request.size(), request)) return false;
    text.erase(0, request.size());
    return true;
  }

  std::string next_token(Text name) {
    mark = at;
    while (at < text.size() && !is_blank(text[at])) at++;
    if (at == mark) stop(called(name) + " is missing");
    return text.substr(mark, at - mark);
  }

  std::string put_token(std::string token) {
    if (token.empty()) token = "0";
    if (std::any_of(token.begin(), token.end(), is_blank)) break_rule("");
    text += token;
    return token;
  }

  void measure_length(Site site, Text content, const Pattern *pattern, Text name) {
    if (!measuring || (pattern && pattern->is_choice())) return;
    long low = pattern ? pattern->shortest() : 1, high = pattern ? pattern->longest() : INT_MAX;
    usage.add(length_key(site), Usage::LENGTH, name, content.size(), low, high);
  }

  void report() {
    std::string head = "\n#banrye rows\n" + (tracing ? trace.written() : usage.written());
    head += (valid ? "#banrye valid " : "#banrye invalid ") + written(progress) + "\n";
    fwrite(head.data(), 1, head.size(), stdout);
    if (supply && valid) fwrite(text.data(), 1, text.size(), stdout);
    fflush(stdout);
  }

  std::string checked(Site site, Text content, const Pattern *pattern, Text name) {
    if (pattern && !pattern->matches(content)) {
      break_rule(called(name) + " must match " + pattern->source + ", got " + shown(content));
    }
    if (tracing) {
      Kind kind = pattern && pattern->is_choice() ? CHOICE : LETTERS;
      trace.add_word(site, kind, name, content, pattern ? pattern->lowest : 1, pattern ? pattern->highest : 0);
    }
    if (measuring) usage.add(site, Usage::WORD, name, 0, 0, 0);
    return content;
  }

  void end_row() {
    trace.end_row();
    if (supply) supply->end_row();
  }
};

static Run run;

inline void Supply::overrun() { run.stop("it asked for too many values"); }

template <class T, class Read>
std::vector<T> list_of(int count, Read read) {
  if (count < 0) run.stop("a list cannot have a negative length");
  std::vector<T> values;
  for (int index = 0; index < count; index++) {
    if (index) run.expect(' ', "a space");
    values.push_back((T)read());
  }
  return values;
}

inline void require(bool holds, const char *form, ...) {
  if (holds) return run.keep_rule();
  va_list values;
  va_start(values, form);
  run.break_rule(formatted(form, values));
  va_end(values);
}

inline double loose_real(Site site, double low, double high, Text name) {
  return run.real(site, compiled("[-+]?[0-9]*\\.?[0-9]*(|[eE][-+]?[0-9]*)"), low, high, 2, name);
}

inline double strict_real(Site site, double low, double high, int fewest, int most, Text name) {
  std::string decimals = "\\.[0-9]{" + std::to_string(std::max(1, fewest)) + "," + std::to_string(most) + "}";
  std::string forms = most ? "-?0" + decimals + "|-?[1-9][0-9]*" + decimals : "";
  if (!fewest) forms += std::string(most ? "|" : "") + "-?0|-?[1-9][0-9]*";
  double value = run.real(site, compiled(forms), low, high, most, name);
  require(value != 0 || !std::signbit(value), "a zero must have no sign");
  return value;
}

}  // namespace banrye

class pattern : public banrye::Pattern {
 public:
  pattern(std::string source) : banrye::Pattern(source) {}
  std::string src() const { return source; }
};

struct InStream {
  typedef banrye::Text Text;
  typedef std::vector<std::string> Words;

#define BANRYE_INTEGERS(one, many, Type)                                                          \
  BANRYE_READ Type one() {                                                                        \
    typedef std::numeric_limits<Type> Limits;                                                     \
    return (Type)banrye::run.integer(BANRYE_SITE, Limits::min(), Limits::max(), "");              \
  }                                                                                               \
  BANRYE_READ Type one(Type low, Type high, Text name = "") {                                     \
    return (Type)banrye::run.integer(BANRYE_SITE, low, high, name);                               \
  }                                                                                               \
  BANRYE_READ std::vector<Type> many(int count, Type low, Type high, Text name = "", int = 1) {   \
    banrye::Site site = BANRYE_SITE;                                                              \
    return banrye::list_of<Type>(count, [&] { return banrye::run.integer(site, low, high, name); }); \
  }
  BANRYE_INTEGERS(readInt, readInts, int)
  BANRYE_INTEGERS(readInteger, readIntegers, int)
  BANRYE_INTEGERS(readLong, readLongs, long long)
  BANRYE_INTEGERS(readUnsignedLong, readUnsignedLongs, unsigned long long)

#define BANRYE_TEXTS(one, read)                                                                   \
  BANRYE_READ std::string one() { return banrye::run.read(BANRYE_SITE, nullptr, ""); }            \
  BANRYE_READ std::string one(Text form, Text name = "") {                                        \
    return banrye::run.read(BANRYE_SITE, &banrye::compiled(form), name);                          \
  }                                                                                               \
  BANRYE_READ std::string one(const pattern &form, Text name = "") {                              \
    return banrye::run.read(BANRYE_SITE, &form, name);                                            \
  }
  BANRYE_TEXTS(readToken, word)
  BANRYE_TEXTS(readWord, word)
  BANRYE_TEXTS(readLine, line)
  BANRYE_TEXTS(readString, line)

  BANRYE_READ Words readTokens(int count, Text form, Text name = "", int = 1) {
    banrye::Site site = BANRYE_SITE;
    const banrye::Pattern &compiled = banrye::compiled(form);
    return banrye::list_of<std::string>(count, [&] { return banrye::run.word(site, &compiled, name); });
  }

  BANRYE_READ double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Text name = "") {
    return banrye::loose_real(BANRYE_SITE, low, high, name);
  }
  BANRYE_READ double readReal(double low = -HUGE_VAL, double high = HUGE_VAL, Text name = "") {
    return banrye::loose_real(BANRYE_SITE, low, high, name);
  }
  BANRYE_READ double readStrictDouble(double low, double high, int fewest, int most, Text name = "") {
    return banrye::strict_real(BANRYE_SITE, low, high, fewest, most, name);
  }
  BANRYE_READ double readStrictReal(double low, double high, int fewest, int most, Text name = "") {
    return banrye::strict_real(BANRYE_SITE, low, high, fewest, most, name);
  }

  BANRYE_READ char readChar() { return banrye::run.character(BANRYE_SITE); }
  BANRYE_READ char nextChar() { return banrye::run.character(BANRYE_SITE); }
  char readChar(char wanted) {
    banrye::run.expect(wanted, std::string("'") + wanted + "'");
    return wanted;
  }
  char readSpace() {
    banrye::run.expect(' ', "a space");
    return ' ';
  }
  void readEoln() { banrye::run.expect('\n', "the end of the line"); }
  void readEof() { banrye::run.expect_end(); }

  char curChar() { return banrye::run.peek(); }
  void unreadChar(char) { banrye::run.step_back(); }
  void skipBlanks() { banrye::run.skip_blanks(); }
  BANRYE_READ bool eof() { return banrye::run.at_end(BANRYE_SITE); }
  BANRYE_READ bool seekEof() { return banrye::run.at_end_after_blanks(BANRYE_SITE); }
  bool eoln() {
    if (curChar() != '\n') return false;
    readEoln();
    return true;
  }

  void setTestCase(int) {}
  // The macro `ensuref` turns `inf.ensuref(...)` into a call of this.
  template <class... Values>
  void banrye_require(bool holds, const char *form, Values... values) {
    banrye::require(holds, form, values...);
  }
};

static InStream inf;

template <class Form, class... Values>
void banrye_require(bool holds, const Form &form, Values... values) {
  banrye::require(holds, banrye::c_text(form), values...);
}
#define ensuref(condition, ...) banrye_require(bool(condition), __VA_ARGS__)
#define ensure(...) banrye_require(bool(__VA_ARGS__), "%s", "this must hold: " #__VA_ARGS__)

inline void registerValidation(int = 0, char ** = nullptr) {
  banrye::run.start();
  atexit([] { banrye::run.finish(); });
}
inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(const char *form, ...) {
  va_list values;
  va_start(values, form);
  std::string text = banrye::formatted(form, values);
  va_end(values);
  return text;
}

template <class... Values>
[[noreturn]] void quitf(TResult result, const char *form, Values... values) {
  if (result == _ok) exit(0);
  banrye::run.stop(::format(form, values...));
}

template <class T>
std::string vtos(const T &value) {
  std::ostringstream stream;
  stream << value;
  return stream.str();
}
template <class T>
std::string toString(const T &value) {
  return vtos(value);
}

#endif
