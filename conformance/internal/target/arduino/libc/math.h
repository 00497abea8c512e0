// The names of avr-libc's math.h.
#pragma once
#include <trenta_board.h>

#define M_E 2.71828182845904523536
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_1_PI (1 / M_PI)
#define M_2_PI (2 / M_PI)
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 (M_SQRT2 / 2)
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_LOG2E (1 / M_LN2)
#define M_LOG10E (1 / M_LN10)
#define NAN __builtin_nan("")
#define INFINITY __builtin_inf()

#define TRENTA_UNARY(name) TRENTA_C double (name)(double); TRENTA_C float name##f(float);
TRENTA_UNARY(sin) TRENTA_UNARY(cos) TRENTA_UNARY(tan) TRENTA_UNARY(asin) TRENTA_UNARY(acos) TRENTA_UNARY(atan)
TRENTA_UNARY(sinh) TRENTA_UNARY(cosh) TRENTA_UNARY(tanh) TRENTA_UNARY(exp) TRENTA_UNARY(log) TRENTA_UNARY(log10)
TRENTA_UNARY(sqrt) TRENTA_UNARY(cbrt) TRENTA_UNARY(fabs) TRENTA_UNARY(floor) TRENTA_UNARY(ceil) TRENTA_UNARY(trunc)
TRENTA_UNARY(round)

#define TRENTA_OF_TWO(name) TRENTA_C double name(double, double); TRENTA_C float name##f(float, float);
TRENTA_OF_TWO(pow) TRENTA_OF_TWO(atan2) TRENTA_OF_TWO(hypot) TRENTA_OF_TWO(fmod) TRENTA_OF_TWO(fmin) TRENTA_OF_TWO(fmax)
TRENTA_OF_TWO(fdim) TRENTA_OF_TWO(copysign)

TRENTA_C double square(double), fma(double, double, double), modf(double, double *), frexp(double, int *), ldexp(double, int);
TRENTA_C float fmaf(float, float, float), modff(float, float *), frexpf(float, int *), ldexpf(float, int);
TRENTA_C long lround(double), lroundf(float), lrint(double), lrintf(float);
#define squaref square

#define isnan(n) __builtin_isnan((double)(n))
#define isnanf isnan
#define isinf(n) __builtin_isinf((double)(n))
#define isinff isinf
#define isfinite(n) __builtin_isfinite((double)(n))
#define isfinitef isfinite
#define signbit(n) __builtin_signbit((double)(n))
#define signbitf signbit
