/** One program, since compiling is slow. The first word of its input picks what it does. */
export const PROBES = String.raw`#include <bits/stdc++.h>
using namespace std;
int runs, table[1000];
int down(int n) { volatile int kept = n; return n ? down(n - 1) + (kept > 0) : 0; }
int main() {
  string what;
  long n;
  cin >> what >> n;
  if (what == "work") {
    map<int, string> seen;
    for (int i = 0; i < n; i++) seen[rand() % 5000] += to_string(sqrt(i));
    cout << seen.size() << ' ' << clock() << ' ' << random_device()() << ' ' << (long)new int;
  }
  if (what == "state") {
    int* fresh = (int*)calloc(1, 4);
    cout << runs++ + table[n]++ + (*fresh)++;
  }
  if (what == "down") cout << down(n);
  if (what == "heap") cout << vector<char>(n << 20, 1)[rand()  % n] + 0;
  if (what == "loop") try { for (;;) n++; } catch (...) { cout << "caught"; }
  if (what == "print") for (string line(n, 'x');;) cout << line;
  if (what == "files") cout << !fopen("/etc/passwd", "r") << !ifstream("package.json") << !getenv("HOME") << system("ls");
  if (what == "redirected") freopen("in.txt", "r", stdin), freopen("out.txt", "w", stdout), cin >> n, cout << n;
  if (what == "seek") fseek(stdin, 0, SEEK_END), cout << ftell(stdin), rewind(stdin), cin >> what, cout << what;
  if (what == "exit") cout << "so far", cerr << "logged", exit(n);
}`;

/** When a test of these fails, gas has moved: raise `engine` in LANGUAGES, and put its figures here. */
export const GAS = { version: 1, 'work 3000': 88759415, 'down 1000000': 24005382 };
