class MedianFinder {
public:
    void addNum(int num) {
        sorted.insert(ranges::upper_bound(sorted, num), num);
    }

    double findMedian() {
        int count = sorted.size();
        return (sorted[(count - 1) / 2] + sorted[count / 2]) / 2.0;
    }

private:
    vector<int> sorted;
};
