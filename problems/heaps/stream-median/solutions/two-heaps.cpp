class MedianFinder {
public:
    void addNum(int num) {
        // Passing through the lower half sends its greatest up, whichever that now is.
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    // The lower half has its greatest on top, and holds the odd one out.
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;
};
