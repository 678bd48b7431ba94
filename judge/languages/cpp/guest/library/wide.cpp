// The support module has this too, but a call there costs more than the multiplication.
extern "C" unsigned __int128 __multi3(unsigned __int128 a, unsigned __int128 b) {
  unsigned long a0 = unsigned(a), a1 = (unsigned long)a >> 32, b0 = unsigned(b), b1 = (unsigned long)b >> 32;
  // Or the optimiser would know this for a wide multiplication, and call this function.
  asm("" : "+r"(a0), "+r"(a1), "+r"(b0), "+r"(b1));
  unsigned long middle = a1 * b0 + (a0 * b0 >> 32);
  unsigned long high = a1 * b1 + (middle >> 32) + ((a0 * b1 + unsigned(middle)) >> 32);
  high += (unsigned long)(a >> 64) * (unsigned long)b + (unsigned long)a * (unsigned long)(b >> 64);
  return (unsigned __int128)high << 64 | (unsigned long)a * (unsigned long)b;
}
