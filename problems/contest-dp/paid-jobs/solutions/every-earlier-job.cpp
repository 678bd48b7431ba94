#include <bits/stdc++.h>
using namespace std;

struct Job {
    int first, last, pay;
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<Job> jobs(n);
    for (Job& job : jobs) cin >> job.first >> job.last >> job.pay;
    ranges::sort(jobs, {}, &Job::last);

    // earned[i] is the most that a schedule can earn if it ends with job i.
    vector<long long> earned(n);
    for (int i = 0; i < n; i++) {
        long long before = 0;
        for (int j = 0; j < i; j++) {
            if (jobs[j].last < jobs[i].first) before = max(before, earned[j]);
        }
        earned[i] = before + jobs[i].pay;
    }
    cout << ranges::max(earned) << '\n';
}
