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

    // best[k] is the most that the first k jobs can earn.
    vector<long long> best(n + 1);
    for (int i = 0; i < n; i++) {
        int ended = ranges::lower_bound(jobs, jobs[i].first, {}, &Job::last) - jobs.begin();
        best[i + 1] = max(best[i], best[ended] + jobs[i].pay);
    }
    cout << best[n] << '\n';
}
