#include "base/root.h"

// Bisection meets short binary fractions first, so it stops on a round answer.
double tg_root(double number, int degree) {
    if (number <= 0) return 0;
    double low = 0, high = 1;
    while (high <= number) high *= 2;
    for (;;) {
        double middle = (low + high) / 2, power = 1;
        for (int i = 0; i < degree; i++) power *= middle;
        if (power == number || middle == low || middle == high) return middle;
        if (power < number)
            low = middle;
        else
            high = middle;
    }
}

double tg_cosine(double radians) {
    double sum = 1, term = 1;
    for (int i = 2; i <= 40; i += 2) {
        term *= -radians * radians / (i * (i - 1));
        sum += term;
    }
    return sum;
}
