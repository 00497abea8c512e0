// Its names are in io.h.
#pragma once
#include "io.h"
