// Modular power, for an exponent of 0 or more and a modulus up to 3e9.
long long modpow(long long base, long long exponent, long long modulus) {
    base = (base % modulus + modulus) % modulus;
    long long result = 1 % modulus;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1) result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}
