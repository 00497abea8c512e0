// The board wakes at once.
#pragma once
#include "io.h"

enum {
    SLEEP_MODE_IDLE = 0, SLEEP_MODE_ADC = 2, SLEEP_MODE_PWR_DOWN = 4, SLEEP_MODE_PWR_SAVE = 6,
    SLEEP_MODE_STANDBY = 12, SLEEP_MODE_EXT_STANDBY = 14,
};
#define set_sleep_mode(mode) ((void)(mode))
#define sleep_enable() ((void)0)
#define sleep_disable() ((void)0)
#define sleep_cpu() ((void)0)
#define sleep_mode() ((void)0)
#define sleep_bod_disable() ((void)0)
