import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'ordered-prices', title: 'Keep the prices in order' },
    { id: 'scan-the-tickets', title: 'Scan the tickets', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'removes-every-copy',
      verdict: 'wrong-answer',
      hint: 'One sale takes away every ticket of that price. Keep the copies, and remove one. In C++, give `multiset::erase` an iterator, not a value.',
      program: {
        solution: 'scan-the-tickets',
        find: 'if (best > 0) prices.splice',
        replace: 'while (prices.includes(best)) prices.splice',
      },
    },
    {
      id: 'below-the-offer',
      verdict: 'wrong-answer',
      hint: 'A ticket that costs exactly the offer is passed over. Look for the first price above the offer, and take the one before it.',
      program: { solution: 'ordered-prices', find: '<= offer', replace: '< offer' },
    },
    {
      id: 'sold-again',
      verdict: 'wrong-answer',
      hint: 'You sell the same ticket more than once. Remove it when it is sold.',
      program: {
        solution: 'ordered-prices',
        find: 'if (place > 0) link[place] = place - 1;',
        replace: '',
      },
    },
    {
      id: 'gives-up-on-sold',
      verdict: 'wrong-answer',
      hint: 'When the best ticket for an offer is gone, you turn the customer away. A cheaper one may still be left.',
      program: {
        solution: 'ordered-prices',
        find: 'link[place] = place - 1',
        replace: 'link[place] = 0',
      },
    },
    {
      id: 'walks-past-the-sold',
      verdict: 'time-limit',
      language: 'cpp',
      hint: 'Stepping over sold tickets one by one is quadratic when they form a long run. Remove them from a `multiset`, or link past them.',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, offer;
    cin >> n >> m;
    vector<int> prices(n + 1, -1), sold(n + 1);
    for (int i = 1; i <= n; i++) cin >> prices[i];
    sort(prices.begin(), prices.end());
    while (cin >> offer) {
        int place = upper_bound(prices.begin(), prices.end(), offer) - prices.begin() - 1;
        while (sold[place]) place--;
        sold[place] = place > 0;
        cout << prices[place] << '\\n';
    }
}`,
    },
  ],
} satisfies Programs;
