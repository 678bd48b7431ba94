class Solution {
public:
    ListNode* mergeTwoLists(ListNode* list1, ListNode* list2) {
        vector<int> values;
        for (ListNode* head : {list1, list2}) {
            for (ListNode* node = head; node; node = node->next) values.push_back(node->val);
        }
        ranges::sort(values);
        // A list is easiest to build from its back.
        ListNode* rest = nullptr;
        for (int value : views::reverse(values)) rest = new ListNode(value, rest);
        return rest;
    }
};
