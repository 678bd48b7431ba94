class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // Each round halves the number of lists.
        while (lists.size() > 1) {
            vector<ListNode*> merged;
            for (int i = 0; i < ssize(lists); i += 2) {
                ListNode* partner = i + 1 < ssize(lists) ? lists[i + 1] : nullptr;
                merged.push_back(mergeTwo(lists[i], partner));
            }
            lists = std::move(merged);
        }
        return lists.empty() ? nullptr : lists[0];
    }

private:
    static ListNode* mergeTwo(ListNode* a, ListNode* b) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (a && b) {
            if (a->val <= b->val) {
                tail->next = a;
                a = a->next;
            } else {
                tail->next = b;
                b = b->next;
            }
            tail = tail->next;
        }
        tail->next = a ? a : b;
        return dummy.next;
    }
};
