// Stream is what can be read as well as printed on.
#pragma once
#include "Print.h"
#include "trenta_board.h"

enum LookaheadMode { SKIP_ALL, SKIP_NONE, SKIP_WHITESPACE };

class Stream : public Print {
    int waited(int c) {
        if (c < 0) trenta_board.microseconds += 1000 * _timeout;
        return c;
    }
    String read_number(const char *characters, LookaheadMode mode, char ignored) {
        String text;
        for (int c = timedPeek(); c >= 0; read(), c = timedPeek()) {
            bool skipped = mode == SKIP_ALL || (mode == SKIP_WHITESPACE && isspace(c));
            if (c != 0 && strchr(characters, c) && (c != '-' || text.isEmpty())) text += (char)c;
            else if (text.isEmpty() ? !skipped : c != ignored) break;
        }
        return text;
    }
    bool find_text(const String &wanted, const String &last) {
        for (String seen; !seen.endsWith(wanted);) {
            int c = !last.isEmpty() && seen.endsWith(last) ? -1 : timedRead();
            if (c < 0) return false;
            seen += (char)c;
        }
        return true;
    }
    static String text_of(const void *bytes, size_t count) {
        String text;
        return text.concat((const char *)bytes, (unsigned)count), text;
    }
    size_t read_until(int last, void *to, size_t room) {
        size_t count = 0;
        for (; count < room; count++) {
            int c = timedRead();
            if (c < 0 || c == last) break;
            ((char *)to)[count] = (char)c;
        }
        return count;
    }
    String read_text(int last) {
        String text;
        for (char c; read_until(last, &c, 1) > 0;) text.concat(&c, 1);
        return text;
    }

protected:
    unsigned long _timeout = 1000;
    int timedRead() { return waited(read()); }
    int timedPeek() { return waited(peek()); }

public:
    virtual int available() = 0;
    virtual int read() = 0;
    virtual int peek() = 0;

    void setTimeout(unsigned long time) { _timeout = time; }
    unsigned long getTimeout() { return _timeout; }
    bool find(char wanted) { return find_text(String(wanted), ""); }
    bool find(const void *wanted) { return findUntil(wanted, ""); }
    bool find(const void *wanted, size_t count) { return find_text(text_of(wanted, count), ""); }
    bool findUntil(const void *wanted, const char *last) { return find_text((const char *)wanted, last); }
    bool findUntil(const void *wanted, size_t count, const char *last, size_t last_count) {
        return find_text(text_of(wanted, count), text_of(last, last_count));
    }
    long parseInt(LookaheadMode mode = SKIP_ALL, char ignored = 1) {
        return read_number("-0123456789", mode, ignored).toInt();
    }
    float parseFloat(LookaheadMode mode = SKIP_ALL, char ignored = 1) {
        return read_number("-.0123456789", mode, ignored).toFloat();
    }
    size_t readBytes(void *to, size_t room) { return read_until(-1, to, room); }
    size_t readBytesUntil(char last, void *to, size_t room) { return read_until((uint8_t)last, to, room); }
    String readString() { return read_text(-1); }
    String readStringUntil(char last) { return read_text((uint8_t)last); }
};

// A port with nothing at its other end.
class TrentaPort : public Stream {
public:
    TRENTA_WRITE_NUMBERS
    size_t write(uint8_t) override { return 1; }
    int available() override { return 0; }
    int read() override { return -1; }
    int peek() override { return -1; }
    void end() {}
};
