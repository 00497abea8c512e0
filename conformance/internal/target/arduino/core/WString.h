// A stand-in for Arduino's String.
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include <string>
#include <type_traits>

enum { BIN = 2, OCT = 8, DEC = 10, HEX = 16 };

class String {
    std::string s;
    static int found(size_t at) { return at == std::string::npos ? -1 : (int)at; }
    template <class T> using Whole = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>, int>;

public:
    String(const char *text = "") : s(text ? text : "") {}
    explicit String(char c) : s(c ? 1 : 0, c) {}
    template <class T, Whole<T> = 0> explicit String(T value, int base = DEC) {
        bool negative = base == DEC && (long long)value < 0;
        unsigned long long n = negative ? -(unsigned long long)value : (unsigned long long)value;
        do {
            s.insert(0, 1, "0123456789abcdefghijklmnopqrstuvwxyz"[n % base]);
            n /= base;
        } while (n > 0);
        s.insert(0, negative, '-');
    }
    explicit String(double value, int places = 2) {
        char text[400];
        snprintf(text, sizeof text, "%.*f", places, value);
        s = text;
    }
    template <class T, Whole<T> = 0> String &operator=(T value) { return *this = String(value); }

    unsigned length() const { return (unsigned)s.size(); }
    bool isEmpty() const { return s.empty(); }
    bool reserve(unsigned) { return true; }
    const char *c_str() const { return s.c_str(); }
    const char *begin() const { return s.c_str(); }
    const char *end() const { return s.c_str() + s.size(); }
    explicit operator bool() const { return true; }

    template <class T> bool concat(const T &more) { return s += String(more).s, true; }
    template <class T> String &operator+=(const T &more) { return concat(more), *this; }
    template <class T> friend String operator+(String a, const T &b) { return a += b; }
    friend String operator+(const char *a, const String &b) { return String(a) += b; }
    template <class T, Whole<T> = 0> friend String operator+(T a, const String &b) { return String(a) += b; }

    int compareTo(const String &other) const { return s.compare(other.s); }
    bool equals(const String &other) const { return s == other.s; }
    bool equalsIgnoreCase(String other) const {
        String own = *this;
        own.toLowerCase();
        other.toLowerCase();
        return own == other;
    }
    friend bool operator==(const String &a, const String &b) { return a.s == b.s; }
    friend bool operator!=(const String &a, const String &b) { return a.s != b.s; }
    friend bool operator<(const String &a, const String &b) { return a.s < b.s; }
    friend bool operator>(const String &a, const String &b) { return a.s > b.s; }
    friend bool operator<=(const String &a, const String &b) { return a.s <= b.s; }
    friend bool operator>=(const String &a, const String &b) { return a.s >= b.s; }
    bool startsWith(const String &part, unsigned at = 0) const { return substring(at, at + part.length()) == part; }
    bool endsWith(const String &part) const { return length() >= part.length() && startsWith(part, length() - part.length()); }

    char charAt(unsigned i) const { return i < length() ? s[i] : 0; }
    char operator[](unsigned i) const { return charAt(i); }
    char &operator[](unsigned i) {
        static char outside;
        outside = 0;
        return i < length() ? s[i] : outside;
    }
    void setCharAt(unsigned i, char c) { (*this)[i] = c; }
    void toCharArray(char *to, unsigned size, unsigned from = 0) const { snprintf(to, size, "%s", substring(from).c_str()); }
    void getBytes(unsigned char *to, unsigned size, unsigned from = 0) const { toCharArray((char *)to, size, from); }

    int indexOf(char c, unsigned from = 0) const { return found(s.find(c, from)); }
    int indexOf(const String &part, unsigned from = 0) const { return found(s.find(part.s, from)); }
    int lastIndexOf(char c, unsigned from = -1U) const { return found(s.rfind(c, from)); }
    int lastIndexOf(const String &part, unsigned from = -1U) const { return found(s.rfind(part.s, from)); }
    String substring(unsigned from, unsigned to = -1U) const {
        if (from > to) return substring(to, from);
        return from < length() ? s.substr(from, to - from).c_str() : "";
    }

    void replace(char old, char with) { replace(String(old), String(with)); }
    void replace(const String &old, const String &with) {
        for (size_t at = s.find(old.s); !old.s.empty() && at != std::string::npos; at = s.find(old.s, at + with.s.size())) {
            s.replace(at, old.s.size(), with.s);
        }
    }
    void remove(unsigned from, unsigned count = -1U) {
        if (from < length()) s.erase(from, count);
    }
    void toLowerCase() { for (char &c : s) c = (char)tolower(c); }
    void toUpperCase() { for (char &c : s) c = (char)toupper(c); }
    void trim() {
        s.erase(s.find_last_not_of(" \t\r\n") + 1);
        s.erase(0, s.find_first_not_of(" \t\r\n"));
    }

    long toInt() const { return atol(c_str()); }
    float toFloat() const { return (float)toDouble(); }
    double toDouble() const { return atof(c_str()); }
};
