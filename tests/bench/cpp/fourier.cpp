// Floating point.
#include <bits/stdc++.h>
using namespace std;

void transform(vector<complex<double>>& values) {
    int n = values.size();
    if (n == 1) return;
    vector<complex<double>> even(n / 2), odd(n / 2);
    for (int i = 0; i < n / 2; i++) even[i] = values[2 * i], odd[i] = values[2 * i + 1];
    transform(even), transform(odd);
    complex<double> root = polar(1.0, 2 * M_PI / n), turn = 1;
    for (int i = 0; i < n / 2; i++, turn *= root) values[i] = even[i] + turn * odd[i], values[i + n / 2] = even[i] - turn * odd[i];
}

int main() {
    vector<complex<double>> values(1 << 20);
    for (int i = 0; i < 1 << 20; i++) values[i] = i % 7;
    transform(values), transform(values);
    cout << llround(values[5].real() / (1 << 20));
}
