// Arduino's String. It needs only the C library, so that a sketch sees none of the C++ one.
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIN 2
#define OCT 8
#define DEC 10
#define HEX 16

class __FlashStringHelper;

class String {
    // A zero follows the text.
    char *text_ = (char *)calloc(1, 1);
    unsigned length_ = 0;

    // Puts some characters, which may be its own, in the place of others.
    void splice(unsigned at, unsigned removed, const char *added, unsigned count) {
        unsigned size = length_ - removed + count;
        char *text = (char *)malloc(size + 1);
        memcpy(text, text_, at);
        memcpy(text + at, added, count);
        memcpy(text + at + count, text_ + at + removed, length_ - at - removed + 1);
        free(text_);
        text_ = text, length_ = size;
    }
    void append_digits(unsigned long long n, unsigned base) {
        if (base < 2 || base > 36) return;
        if (n >= base) append_digits(n / base, base);
        concat(&"0123456789abcdefghijklmnopqrstuvwxyz"[n % base], 1);
    }
    template <class Unsigned> void append_signed(long long n, unsigned base) {
        bool negative = base == DEC && n < 0;
        concat("-", negative);
        append_digits(negative ? -(Unsigned)n : (Unsigned)n, base);
    }
    bool has_at(unsigned at, const char *part, unsigned count) const {
        return count <= length_ && at <= length_ - count && memcmp(text_ + at, part, count) == 0;
    }
    int first(const char *part, unsigned count, unsigned from) const {
        for (; from < length_; from++) {
            if (has_at(from, part, count)) return (int)from;
        }
        return -1;
    }

public:
    String(const char *text = "") { concat(text, text ? (unsigned)strlen(text) : 0); }
    // As a template it is not chosen for NULL.
    template <class = void> String(const __FlashStringHelper *text) : String((const char *)text) {}
    String(const String &other) { concat(other.text_, other.length_); }
    explicit String(char c) { concat(&c, c != 0); }
    explicit String(int n, unsigned char base = DEC) { append_signed<unsigned>(n, base); }
    explicit String(long n, unsigned char base = DEC) { append_signed<unsigned long>(n, base); }
    explicit String(long long n, unsigned char base = DEC) { append_signed<unsigned long long>(n, base); }
    explicit String(unsigned n, unsigned char base = DEC) { append_digits(n, base); }
    explicit String(unsigned long n, unsigned char base = DEC) { append_digits(n, base); }
    explicit String(unsigned long long n, unsigned char base = DEC) { append_digits(n, base); }
    explicit String(double n, unsigned char places = 2) {
        char text[600];
        concat(text, (unsigned)snprintf(text, sizeof text, "%.*f", places, n));
    }
    ~String() { free(text_); }
    String &operator=(const String &other) { return splice(0, length_, other.text_, other.length_), *this; }
    template <class Number, class = decltype(Number() * 1)> String &operator=(Number n) { return *this = String(n); }

    unsigned length() const { return length_; }
    bool isEmpty() const { return length_ == 0; }
    bool reserve(unsigned) { return true; }
    const char *c_str() const { return text_; }
    char *begin() { return text_; }
    char *end() { return text_ + length_; }
    const char *begin() const { return text_; }
    const char *end() const { return text_ + length_; }
    explicit operator bool() const { return true; }

    bool concat(const char *text, unsigned count) {
        if (count > 0) splice(length_, 0, text, count);
        return true;
    }
    bool concat(const String &more) { return concat(more.text_, more.length_); }
    // These take values, since a class's static constant may have no address.
    template <class T> bool concat(T more) { return concat(String(more)); }
    template <class T> String &operator+=(T more) { return concat(more), *this; }
    template <class T> friend String operator+(String a, T b) { return a += b; }
    friend String operator+(const char *a, const String &b) { return String(a) += b; }
    template <class Number, class = decltype(Number() * 1)> friend String operator+(Number a, const String &b) {
        return String(a) += b;
    }

    int compareTo(const String &other) const { return strcmp(text_, other.text_); }
    bool equals(const String &other) const { return length_ == other.length_ && compareTo(other) == 0; }
    bool equalsIgnoreCase(const String &other) const { return strcasecmp(text_, other.text_) == 0; }
    friend bool operator==(const String &a, const String &b) { return a.equals(b); }
    friend bool operator!=(const String &a, const String &b) { return !a.equals(b); }
    friend bool operator<(const String &a, const String &b) { return a.compareTo(b) < 0; }
    friend bool operator>(const String &a, const String &b) { return a.compareTo(b) > 0; }
    friend bool operator<=(const String &a, const String &b) { return a.compareTo(b) <= 0; }
    friend bool operator>=(const String &a, const String &b) { return a.compareTo(b) >= 0; }
    bool startsWith(const String &part, unsigned at = 0) const { return has_at(at, part.text_, part.length_); }
    bool endsWith(const String &part) const { return startsWith(part, length_ - part.length_); }

    char charAt(unsigned i) const { return i < length_ ? text_[i] : 0; }
    char operator[](unsigned i) const { return charAt(i); }
    char &operator[](unsigned i) {
        static char outside;
        outside = 0;
        return i < length_ ? text_[i] : outside;
    }
    void setCharAt(unsigned i, char c) { (*this)[i] = c; }
    void toCharArray(char *to, unsigned size, unsigned from = 0) const { snprintf(to, size, "%s", substring(from).text_); }
    void getBytes(unsigned char *to, unsigned size, unsigned from = 0) const { toCharArray((char *)to, size, from); }

    int indexOf(char c, unsigned from = 0) const { return first(&c, 1, from); }
    int indexOf(const String &part, unsigned from = 0) const { return first(part.text_, part.length_, from); }
    int lastIndexOf(char c, unsigned from = -1U) const { return lastIndexOf(String(c), from); }
    int lastIndexOf(const String &part, unsigned from = -1U) const {
        int at = part.isEmpty() ? -1 : (int)(from < length_ ? from : length_);
        while (at >= 0 && !startsWith(part, (unsigned)at)) at--;
        return at;
    }
    String substring(unsigned from, unsigned to = -1U) const {
        if (from > to) return substring(to, from);
        String part;
        if (from < length_) part.concat(text_ + from, (to < length_ ? to : length_) - from);
        return part;
    }

    void replace(char old, char with) {
        for (char &c : *this) c = c == old ? with : c;
    }
    void replace(String old, String with) {
        for (int at = indexOf(old); !old.isEmpty() && at >= 0; at = indexOf(old, (unsigned)at + with.length_)) {
            splice((unsigned)at, old.length_, with.text_, with.length_);
        }
    }
    void remove(unsigned from, unsigned count = -1U) {
        if (from < length_) splice(from, count < length_ - from ? count : length_ - from, "", 0);
    }
    void toLowerCase() {
        for (char &c : *this) c = (char)tolower(c);
    }
    void toUpperCase() {
        for (char &c : *this) c = (char)toupper(c);
    }
    void trim() {
        while (isspace(charAt(length_ - 1))) text_[--length_] = 0;
        remove(0, (unsigned)strspn(text_, " \t\n\v\f\r"));
    }

    long toInt() const { return atol(text_); }
    float toFloat() const { return (float)toDouble(); }
    double toDouble() const { return atof(text_); }
};

typedef String StringSumHelper;
