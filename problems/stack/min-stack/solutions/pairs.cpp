class MinStack {
public:
    void push(int val) {
        int least = items.empty() ? val : min(val, getMin());
        items.push({val, least});
    }

    void pop() {
        items.pop();
    }

    int top() {
        return items.top().val;
    }

    int getMin() {
        return items.top().least;
    }

private:
    struct Item {
        int val;
        int least;
    };

    stack<Item> items;
};
