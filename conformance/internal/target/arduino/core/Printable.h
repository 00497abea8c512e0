// What a sketch's own class extends, so that it can be printed.
#pragma once
#include <stddef.h>

class Print;

class Printable {
public:
    virtual size_t printTo(Print &out) const = 0;
};
