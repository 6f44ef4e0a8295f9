#ifndef THRONG_BASE_ROOT_H
#define THRONG_BASE_ROOT_H

// The same on every host, which cbrt is not, and exact where the answer is a round number.
double tg_root(double number, int degree);
// Likewise the same on every host, for an angle within a turn of zero.
double tg_cosine(double radians);

#endif
