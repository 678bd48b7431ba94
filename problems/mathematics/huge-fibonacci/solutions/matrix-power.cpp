#include <bits/stdc++.h>
using namespace std;

using Matrix = array<array<long long, 2>, 2>;

constexpr int MODULUS = 1'000'000'007;

// It turns F(k), F(k + 1) into F(k + 1), F(k + 2).
constexpr Matrix WEEK = {{{0, 1}, {1, 1}}};

Matrix multiply(const Matrix& a, const Matrix& b) {
    Matrix product{};
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 2; column++) {
            product[row][column] = (a[row][0] * b[0][column] + a[row][1] * b[1][column]) % MODULUS;
        }
    }
    return product;
}

Matrix power(Matrix base, long long exponent) {
    Matrix result = {{{1, 0}, {0, 1}}};
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1) result = multiply(result, base);
        base = multiply(base, base);
    }
    return result;
}

int main() {
    long long n;
    cin >> n;
    cout << power(WEEK, n)[0][1] << '\n';
}
