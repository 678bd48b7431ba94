// Formats, with no more included than is needed. `count` and `next` are free for the taking then.
#include <cstdio>
#include <cstdlib>
#include <cstring>
using namespace std;

int count, next;

main() {
    char word[20], letter, rest[40], made[8];
    long long big;
    unsigned hexadecimal;
    double real;
    float small;
    short half;
    int read = scanf("%d %lld %x %lf %f %hd %3s%c %[^\n]", &count, &big, &hexadecimal, &real, &small, &half, word, &letter, rest);
    printf("%d|%5d|%-5d|%05d|%+lld|%u|%#x|%o|%hd|%%\n", read, count, count, count, big, hexadecimal, hexadecimal, 8, half);
    printf("%.3f|%10.2e|%g|%Lf|%*d|%.2s|%6s|%-6s|%c|%s\n", real, real, small, 1.5L, 4, 7, word, word, word, letter, rest);
    printf("%d %s\n", snprintf(made, sizeof made, "%d-%d", 123456, 789), made);
    getchar();
    ungetc('9', stdin);
    scanf("%d", &next);
    int items[] = {3, next, 1};
    qsort(items, 3, sizeof(int), [](const void* a, const void* b) { return *(int*)a - *(int*)b; });
    printf("%d %d %d", items[0], items[2], scanf("%d", &next));
    for (char* part = strtok(rest, " "); part; part = strtok(nullptr, " ")) puts(part);
}
