class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<ListNode*> seen;
        for (ListNode* node = head; node; node = node->next) {
            if (seen.contains(node)) return true;
            seen.insert(node);
        }
        return false;
    }
};
