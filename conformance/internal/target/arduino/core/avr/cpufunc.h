// Instructions that do nothing.
#pragma once

#define _NOP() ((void)0)
#define _MemoryBarrier() ((void)0)
