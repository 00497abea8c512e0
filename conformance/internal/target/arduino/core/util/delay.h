// Waiting takes no time.
#pragma once
#include "../trenta_board.h"

static inline void _delay_us(double time) { trenta_board.microseconds += (unsigned long long)time; }
static inline void _delay_ms(double time) { _delay_us(1000 * time); }
#define _delay_loop_1(turns) ((void)(turns))
#define _delay_loop_2(turns) ((void)(turns))
