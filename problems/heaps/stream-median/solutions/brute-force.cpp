class MedianFinder {
public:
    void addNum(int num) {
        nums.push_back(num);
    }

    double findMedian() {
        ranges::sort(nums);
        int middle = nums.size() / 2;
        if (nums.size() % 2 == 1) return nums[middle];
        return (nums[middle - 1] + nums[middle]) / 2.0;
    }

private:
    vector<int> nums;
};
