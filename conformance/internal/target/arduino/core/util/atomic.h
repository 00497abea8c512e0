// No interrupt fires, so a block only has to run once.
#pragma once
#include "../avr/interrupt.h"

#define ATOMIC_BLOCK(kind) for (int trenta_left = 1; trenta_left; trenta_left = 0)
#define NONATOMIC_BLOCK(kind) ATOMIC_BLOCK(kind)
