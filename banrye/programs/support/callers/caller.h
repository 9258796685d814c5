// Reads a function's arguments and writes its result, as JSON: see programs/callers.py.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>
#include <unistd.h>

namespace banrye {

template <class T> using Plain = typename std::decay<T>::type;
template <class T> using IfInteger = typename std::enable_if<std::is_integral<T>::value>::type;
template <class T> using IfReal = typename std::enable_if<std::is_floating_point<T>::value>::type;

class Io {
    enum { MOST_NODES = 10000000 };  // Only an answer with a cycle has more.
    std::string text, answer;
    const char *at;
    FILE *out;

    // The types say where a list starts, so its other marks need no reading.
    void skip(const char *marks) {
        while (*at && std::strchr(marks, *at)) ++at;
    }
    void start_value() { skip(" \t\r\n,"); }

    bool has_item() {
        start_value();
        if (*at && *at != ']') return true;
        at += *at == ']';
        return false;
    }

    void open_list() {
        start_value();
        at += *at == '[';
    }

    static void check_size(size_t nodes) {
        if (nodes < MOST_NODES) return;
        std::fputs("The answer has a cycle.\n", stderr);
        std::_Exit(1);
    }

  public:
    // What the solution prints is not its answer, so standard output then leads nowhere.
    Io() : out(fdopen(dup(1), "w")) {
        char block[1 << 14];
        for (size_t size; (size = std::fread(block, 1, sizeof block, stdin));) text.append(block, size);
        at = text.c_str();
#ifdef _WIN32
        dup2(fileno(std::fopen("NUL", "w")), 1);
#else
        dup2(fileno(std::fopen("/dev/null", "w")), 1);
#endif
    }

    ~Io() {
        std::fprintf(out, "%s\n", answer.c_str());
        std::fflush(out);
    }

    void put(const std::string &piece) { answer += piece; }

    // The names of a class's operations, after its own. Its constructor's arguments come next.
    std::vector<std::string> operations() {
        std::vector<std::string> names;
        read(names);
        names.erase(names.begin());
        open_list();
        open_list();
        put("[null");
        return names;
    }

    void next_operation() {
        at += std::strcspn(at, "[");
        open_list();
        put(",");
    }

    template <class T> IfInteger<T> read(T &value) {
        char *end;
        start_value();
        value = *at == '-' ? T(std::strtoll(at, &end, 10)) : T(std::strtoull(at, &end, 10));
        at = end;
    }

    template <class T> IfReal<T> read(T &value) {
        char *end;
        start_value();
        value = T(std::strtod(at, &end));
        at = end;
    }

    void read(bool &value) {
        start_value();
        value = *at == 't' || *at == '1';
        skip("truefals01");
    }

    void read(std::string &value) {
        start_value();
        for (++at; *at && *at != '"'; ++at) {
            bool is_escaped = *at == '\\' && *++at;
            value += is_escaped && *at == 'n' ? '\n' : is_escaped && *at == 't' ? '\t' : *at;
        }
        at += *at == '"';
    }

    void read(char &value) {
        std::string word;
        read(word);
        value = word[0];
    }

    template <class T> void read(std::vector<T> &values) {
        for (open_list(); has_item();) {
            T value = T();
            read(value);
            values.push_back(value);
        }
    }

    template <class Node> auto read(Node *&head) -> decltype(void(head->next)) {
        std::vector<int> values;
        read(values);
        Node **end = &(head = nullptr);
        for (int value : values) end = &(*end = new Node(value))->next;
    }

    template <class Node> auto read(Node *&root) -> decltype(void(root->left)) {
        std::vector<Node **> places(1, &(root = nullptr));
        size_t filled = 0;
        for (open_list(); has_item(); ++filled) {
            if (*at == 'n') {
                skip("nul");
                continue;
            }
            int value;
            read(value);
            Node *node = *places.at(filled) = new Node(value);
            places.push_back(&node->left);
            places.push_back(&node->right);
        }
    }

    template <class T> IfInteger<T> write(T value) { put(std::to_string(value)); }

    template <class T> IfReal<T> write(T value) {
        char digits[40];
        std::snprintf(digits, sizeof digits, "%.15g", double(value));
        put(digits);
    }

    void write(bool value) { put(value ? "true" : "false"); }
    void write(char value) { write(std::string(1, value)); }

    void write(const std::string &value) {
        answer += '"';
        for (char letter : value) {
            char escaped[8];
            std::snprintf(escaped, sizeof escaped, "\\u%04x", letter & 255);
            if (letter == '"' || letter == '\\') answer += '\\';
            if ((letter & 255) < ' ') answer += escaped;
            else answer += letter;
        }
        answer += '"';
    }

    template <class T> void write(const std::vector<T> &values) {
        put("[");
        for (size_t index = 0; index < values.size(); ++index) {
            if (index) put(",");
            write(T(values[index]));
        }
        put("]");
    }

    template <class Node> auto write(Node *node) -> decltype(void(node->next)) {
        std::vector<int> values;
        for (; node; node = node->next) {
            values.push_back(node->val);
            check_size(values.size());
        }
        write(values);
    }

    template <class Node> auto write(Node *root) -> decltype(void(root->left)) {
        std::vector<Node *> nodes(1, root);
        for (size_t index = 0; index < nodes.size(); ++index) {
            if (Node *node = nodes[index]) nodes.insert(nodes.end(), {node->left, node->right});
            check_size(index);
        }
        while (!nodes.empty() && !nodes.back()) nodes.pop_back();
        put("[");
        for (size_t index = 0; index < nodes.size(); ++index) {
            if (index) put(",");
            if (nodes[index]) write(nodes[index]->val);
            else put("null");
        }
        put("]");
    }
};

}  // namespace banrye
