// JSON of the everyday kind, several times faster than Python's own module reads and writes it.
//
// Both ways give up on anything else: bad syntax, repeated keys, deep nesting, long numbers, rare escapes.
// Python's module then has the last word, so these need to agree with it only where they succeed.

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "objects.hpp"

namespace cluegrid {
namespace {

constexpr int MOST_DEPTH = 16, MOST_DIGITS = 18;

bool is_digit(char sign) { return '0' <= sign && sign <= '9'; }

// Each method gives a null object where it gives up. The text ends with a NUL, which no rule accepts.
class Reader {
public:
    explicit Reader(const char* text) : at_(text) { items_.reserve(128); }

    nb::object whole(const char* end) {
        nb::object read = value(0);
        skip_spaces();
        return at_ == end ? read : nb::object();
    }

private:
    void skip_spaces() {
        while (*at_ == ' ' || *at_ == '\n' || *at_ == '\t' || *at_ == '\r') ++at_;
    }

    bool take(char sign) {
        if (*at_ != sign) skip_spaces();
        return *at_ == sign && ++at_;
    }

    bool take_digits() {
        const char* start = at_;
        while (is_digit(*at_)) ++at_;
        return at_ > start;
    }

    nb::object word(std::string_view spelling, PyObject* meaning) {
        const char* at = at_;
        for (char sign : spelling)
            if (*at++ != sign) return {};
        at_ = at;
        return nb::borrow(meaning);
    }

    nb::object value(int depth) {
        skip_spaces();
        switch (*at_) {
        case 'n':
            return word("null", Py_None);
        case 't':
            return word("true", Py_True);
        case 'f':
            return word("false", Py_False);
        case '"':
            return ++at_, string();
        case '[':
            return ++at_, depth < MOST_DEPTH ? list(depth + 1) : nb::object();
        case '{':
            return ++at_, depth < MOST_DEPTH ? dict(depth + 1) : nb::object();
        default:
            return number();
        }
    }

    nb::object number() {
        const char *start = at_, *digits = at_ += *at_ == '-';
        long long size = 0;
        while (is_digit(*at_) && at_ - digits < MOST_DIGITS) size = 10 * size + (*at_++ - '0');
        if (at_ == digits || (*digits == '0' && at_ > digits + 1)) return {};
        if (*at_ != '.') return owned(PyLong_FromLongLong(start == digits ? size : -size));
        ++at_;
        if (!take_digits()) return {};
        return owned(
            PyFloat_FromDouble(PyOS_string_to_double(std::string(start, at_).c_str(), nullptr, nullptr)));
    }

    nb::object string() {
        static constexpr std::string_view ESCAPES = "\"\\/nrt", MEANINGS = "\"\\/\n\r\t";
        for (letters_.clear(); *at_ != '"'; ++at_) {
            if (static_cast<unsigned char>(*at_) < ' ') return {};
            if (*at_ != '\\') {
                letters_ += *at_;
            } else if (const auto escape = ESCAPES.find(*++at_); escape != ESCAPES.npos) {
                letters_ += MEANINGS[escape];
            } else {
                return {};
            }
        }
        ++at_;
        return owned(PyUnicode_FromStringAndSize(letters_.data(), letters_.size()));
    }

    // Most of a record is rows of null and lone digits, which need not go through `value`.
    nb::object item(int depth) {
        at_ += *at_ == ' ';
        if (*at_ == 'n') return word("null", Py_None);
        if (is_digit(at_[0]) && (at_[1] == ',' || at_[1] == ']')) return owned(PyLong_FromLong(*at_++ - '0'));
        return value(depth);
    }

    nb::object list(int depth) {
        const std::size_t first = items_.size();
        if (!take(']')) {
            do {
                if (!items_.emplace_back(item(depth))) return {};
            } while (take(','));
            if (!take(']')) return {};
        }
        nb::object made = owned(PyList_New(items_.size() - first));
        for (std::size_t at = first; at < items_.size(); ++at)
            PyList_SET_ITEM(made.ptr(), at - first, items_[at].release().ptr());
        items_.resize(first);
        return made;
    }

    nb::object dict(int depth) {
        nb::dict made;
        if (take('}')) return made;
        do {
            nb::object key, held;
            if (!take('"') || !(key = string()) || !take(':') || !(held = value(depth))) return {};
            const std::size_t size = made.size();
            made[key] = held;
            if (made.size() == size) return {};
        } while (take(','));
        return take('}') ? made : nb::object();
    }

    const char* at_;
    std::vector<nb::object> items_; // of all the lists that are open
    std::string letters_;
};

nb::object read_plain_json(nb::str text) {
    Py_ssize_t size = 0;
    const char* start = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (!start) { // a lone surrogate
        PyErr_Clear();
        return nb::none();
    }
    nb::object read = Reader(start).whole(start + size);
    return read ? read : nb::none();
}

// Each method says whether it could write the value. All put a comma after it, for a bracket to replace.
class Writer {
public:
    std::string_view text() const { return {text_.data(), size_ - 1}; }

    bool value(PyObject* given, int depth) {
        if (const auto number = plain_int(given)) return write(*number);
        if (is_listed(given)) return depth < MOST_DEPTH && list(given, depth + 1);
        if (PyDict_CheckExact(given)) return depth < MOST_DEPTH && dict(given, depth + 1);
        if (given == Py_None) return write("null,");
        if (PyBool_Check(given)) return write(given == Py_True ? "true," : "false,");
        return string(given);
    }

private:
    char* room_for(std::size_t count) {
        if (size_ + count > text_.size()) text_.resize(2 * (size_ + count));
        return text_.data() + size_;
    }

    bool write(std::string_view signs) {
        std::copy(signs.begin(), signs.end(), room_for(signs.size()));
        size_ += signs.size();
        return true;
    }

    bool write(long long number) {
        constexpr int LONGEST = 20;
        char* end = room_for(LONGEST + 1);
        if (0 <= number && number <= 9)
            *end++ = static_cast<char>('0' + number);
        else
            end = std::to_chars(end, end + LONGEST, number).ptr;
        *end++ = ',';
        size_ = end - text_.data();
        return true;
    }

    bool close(std::string_view bracket) {
        size_ -= text_[size_ - 1] == ',';
        return write(bracket);
    }

    bool string(PyObject* given) {
        if (!PyUnicode_CheckExact(given) || !PyUnicode_IS_COMPACT_ASCII(given)) return false;
        const std::string_view signs(static_cast<const char*>(PyUnicode_DATA(given)),
                                     PyUnicode_GET_LENGTH(given));
        const auto needs_escape = [](char sign) {
            return sign < ' ' || sign > '~' || sign == '"' || sign == '\\';
        };
        return std::none_of(signs.begin(), signs.end(), needs_escape) && write("\"") && write(signs) &&
               write("\",");
    }

    bool list(PyObject* given, int depth) {
        write("[");
        for (PyObject* item : items_of(given)) {
            const auto number = plain_int(item);
            if (!(number ? write(*number) : value(item, depth))) return false;
        }
        return close("],");
    }

    bool dict(PyObject* given, int depth) {
        write("{");
        PyObject *key, *held;
        for (Py_ssize_t at = 0; PyDict_Next(given, &at, &key, &held);)
            if (!string(key) || !close(":") || !value(held, depth)) return false;
        return close("},");
    }

    std::string text_ = std::string(1000, ' ');
    std::size_t size_ = 0;
};

nb::object write_plain_json(nb::handle value) {
    Writer writer;
    if (!writer.value(value.ptr(), 0)) return nb::none();
    return nb::str(writer.text().data(), writer.text().size());
}

} // namespace

void bind_json(nb::module_& module) {
    module.def("read_plain_json", read_plain_json);
    module.def("write_plain_json", write_plain_json, nb::arg().none());
}

} // namespace cluegrid
