// The constants B0 to B11111111, with any number of zeros in front.
#pragma once

// TRENTA_BINARY_N has the constant with some digits, and those with up to N more.
#define TRENTA_BINARY_0(digits) B##digits = 0b##digits
#define TRENTA_BINARY_1(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_0(digits##0), TRENTA_BINARY_0(digits##1)
#define TRENTA_BINARY_2(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_1(digits##0), TRENTA_BINARY_1(digits##1)
#define TRENTA_BINARY_3(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_2(digits##0), TRENTA_BINARY_2(digits##1)
#define TRENTA_BINARY_4(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_3(digits##0), TRENTA_BINARY_3(digits##1)
#define TRENTA_BINARY_5(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_4(digits##0), TRENTA_BINARY_4(digits##1)
#define TRENTA_BINARY_6(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_5(digits##0), TRENTA_BINARY_5(digits##1)
#define TRENTA_BINARY_7(digits) TRENTA_BINARY_0(digits), TRENTA_BINARY_6(digits##0), TRENTA_BINARY_6(digits##1)

enum { TRENTA_BINARY_7(0), TRENTA_BINARY_7(1) };
