// Saving power changes nothing.
#pragma once
#include "io.h"

#define TRENTA_POWER(part) \
    static inline void power_##part##_enable(void) {} \
    static inline void power_##part##_disable(void) {}
TRENTA_POWER(all) TRENTA_POWER(adc) TRENTA_POWER(spi) TRENTA_POWER(twi) TRENTA_POWER(usart0)
TRENTA_POWER(timer0) TRENTA_POWER(timer1) TRENTA_POWER(timer2)

typedef enum {
    clock_div_1, clock_div_2, clock_div_4, clock_div_8, clock_div_16, clock_div_32, clock_div_64, clock_div_128, clock_div_256,
} clock_div_t;
#define clock_prescale_set(divisor) ((void)(CLKPR = (divisor)))
#define clock_prescale_get() ((clock_div_t)CLKPR)
