class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        if (!head || !head->next) return head;
        ListNode* reversed = reverseList(head->next);
        // The old second node is now the tail of the reversed rest.
        head->next->next = head;
        head->next = nullptr;
        return reversed;
    }
};
