// The parity of a byte.
#pragma once

#define parity_even_bit(value) __builtin_parity((unsigned char)(value))
