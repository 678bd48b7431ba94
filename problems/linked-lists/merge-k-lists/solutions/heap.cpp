class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // A priority_queue has its greatest on top, so the comparison is turned round.
        auto comesLater = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(comesLater)> heads(comesLater);
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }
};
