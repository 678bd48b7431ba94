class MinStack {
public:
    void push(int val) {
        items.push(val);
        if (minimums.empty() || val <= getMin()) minimums.push(val);
    }

    void pop() {
        if (items.top() == getMin()) minimums.pop();
        items.pop();
    }

    int top() {
        return items.top();
    }

    int getMin() {
        return minimums.top();
    }

private:
    stack<int> items;
    // The items that were the least, or equal to it, when they were pushed.
    stack<int> minimums;
};
