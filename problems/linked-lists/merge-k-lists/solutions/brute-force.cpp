class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        int k = lists.size();
        ListNode dummy;
        ListNode* tail = &dummy;
        while (true) {
            int best = -1;
            for (int i = 0; i < k; i++) {
                if (lists[i] && (best < 0 || lists[i]->val < lists[best]->val)) best = i;
            }
            if (best < 0) return dummy.next;
            tail->next = lists[best];
            tail = tail->next;
            lists[best] = tail->next;
        }
    }
};
