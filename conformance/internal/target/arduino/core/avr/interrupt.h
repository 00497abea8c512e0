// A handler of an interrupt is a function that nothing calls.
#pragma once
#include "io.h"

#define sei() ((void)0)
#define cli() ((void)0)
#define reti() ((void)0)
#define ISR(vector, ...) TRENTA_C void vector(void)
#define SIGNAL(vector) ISR(vector, )
#define EMPTY_INTERRUPT(vector) ISR(vector, ) {}
#define ISR_ALIAS(vector, other) EMPTY_INTERRUPT(vector)
