# Modular power. An exponent of -1 gives the inverse, where there is one.
def modpow(base, exponent, modulus):
    return pow(base, exponent, modulus)
