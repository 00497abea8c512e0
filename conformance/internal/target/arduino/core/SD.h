// The SD library, with a card in memory that starts empty. Its folders list no files.
#pragma once
#include "Arduino.h"

enum { O_READ = 1, O_RDONLY = 1, O_WRITE = 2, O_WRONLY = 2, O_RDWR = 3, O_APPEND = 4, O_CREAT = 16, O_TRUNC = 64 };
#define FILE_READ O_READ
#define FILE_WRITE (O_RDWR | O_CREAT | O_APPEND)

struct TrentaCardEntry {
    String path, bytes;
    bool folder, present;
    TrentaCardEntry *next;
};

class File : public Stream {
    TrentaCardEntry *entry_;
    uint8_t mode_;
    uint32_t at_;

public:
    File() : File(nullptr, 0) {}
    File(TrentaCardEntry *entry, uint8_t mode) : entry_(entry), mode_(mode), at_(mode & O_APPEND ? size() : 0) {}
    operator bool() const { return entry_; }
    void close() { entry_ = nullptr, at_ = 0; }
    char *name() { return entry_ ? entry_->path.begin() + entry_->path.lastIndexOf('/') + 1 : (char *)""; }
    uint32_t size() { return entry_ ? entry_->bytes.length() : 0; }
    uint32_t position() { return at_; }
    bool seek(uint32_t at) { return at <= size() && (at_ = at, true); }
    bool isDirectory() { return entry_ && entry_->folder; }
    File openNextFile(uint8_t = O_RDONLY) { return {}; }
    void rewindDirectory() {}

    int available() override { return (int)(size() - at_); }
    int peek() override { return available() > 0 ? (uint8_t)entry_->bytes[at_] : -1; }
    int read() override { return available() > 0 ? (uint8_t)entry_->bytes[at_++] : -1; }
    int read(void *to, uint16_t room) { return (int)readBytes(to, room < available() ? room : (size_t)available()); }
    using Print::write;
    size_t write(uint8_t c) override {
        if (!entry_ || !(mode_ & O_WRITE)) return 0;
        if (mode_ & O_APPEND) at_ = size();
        if (at_ == size()) entry_->bytes += ' ';
        entry_->bytes[at_++] = (char)c;
        return 1;
    }
};
typedef File SDFile;

inline class SDClass {
    TrentaCardEntry *entries_ = nullptr;

    // Returns the entry for a path, also if nothing is present there.
    TrentaCardEntry *entry(String path) {
        path.toUpperCase();
        path.remove(0, path.startsWith("/"));
        for (TrentaCardEntry *e = entries_; e; e = e->next) {
            if (e->path == path) return e;
        }
        return entries_ = new TrentaCardEntry{path, "", path.isEmpty(), path.isEmpty(), entries_};
    }

public:
    bool begin(uint32_t = 0, uint8_t = 0) { return true; }
    void end() {}
    bool exists(const String &path) { return entry(path)->present; }
    bool mkdir(const String &path) { return entry(path)->folder = entry(path)->present = true; }
    bool rmdir(const String &path) { return remove(path); }
    bool remove(const String &path) {
        TrentaCardEntry *e = entry(path);
        bool was = e->present;
        e->bytes = "", e->folder = e->present = false;
        return was;
    }
    File open(const String &path, uint8_t mode = FILE_READ) {
        TrentaCardEntry *e = entry(path);
        if (mode & O_TRUNC) e->bytes = "";
        if (mode & O_CREAT) e->present = true;
        return {e->present ? e : nullptr, mode};
    }
} SD;
